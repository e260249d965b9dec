#pragma once

#include "game/level/objects/actors.h"
#include "game/level/objects/joint.h"
#include "game/level/objects/pictures.h"
#include "game/level/objects/run.h"
#include "game/level/objects/structure.h"
#include "game/level/objects/zone.h"

#include <string_view>
#include <variant>

namespace jw::inline level {

/// Which alternative of Object::Data an object holds, in the same order.
enum class Kind : std::uint8_t {
    Body,
    Player,
    Joint,
    Zone,
    Enemy,
    Snake,
    Sprite,
    Tiles,
    Tileset,
    Layer,
    Group,
    Instance,
    EntityType,
    Marker,
    Region,
    Note,
    Run,
    Verbatim
};

/// Anything in a level. Objects name each other by id, and every position is in the world.
struct Object {
    using Data = std::variant<Body, Player, Joint, Zone, Enemy, Snake, Sprite, Tiles, Tileset, Layer, Group, Instance,
                              EntityType, Marker, Region, Note, Run, Verbatim>;

    std::string id;
    std::string name;
    std::string parent; ///< A layer, group or instance; empty for none.
    Vec2 position;
    double angle = 0;
    Data data;
    SharedValue<Extras> extras;
    std::int64_t rank = 0; ///< Its place in the file and in the drawing order. Level and EditBuilder give it.
    int line = 0;          ///< Where it stood in the file that it was read from; 0 if it is new.

    // Out of line, because the variant's members are slow to compile.
    Object();
    Object(const Object&);
    Object(Object&&) noexcept;
    Object& operator=(const Object&);
    Object& operator=(Object&&) noexcept;
    ~Object();
    /// Compares what is saved: not `rank` or `line`.
    bool operator==(const Object&) const;

    /// An object of that kind with every default.
    static Object of(Kind kind);
    /// For each alternative of Data.
    template <class T> static Object make(std::string id, Vec2 position, T data);

    Kind kind() const { return static_cast<Kind>(data.index()); }
    template <class T> const T* as() const { return std::get_if<T>(&data); }
    template <class T> T* as() { return std::get_if<T>(&data); }
    Pose pose() const { return {position, angle}; }

    /// The size of whatever is one rectangle about its position, such as a zone or a box; otherwise null.
    const Vec2* size() const;
    Vec2* size();
    /// The path of a kinematic body, an enemy or a snake; otherwise null.
    const Path* path() const;
    Path* path();
    /// The id of what a zone or sprite rides on; otherwise empty.
    std::string_view carrier() const;
};

/// A body of one centred rectangle: a box, a platform or a crate.
Object makeBox(std::string id, BodyType type, Vec2 position, Vec2 size = {1, 1});

/// Whether it has a place on the canvas of its own, unlike a layer, a group, a type or a run.
bool isPlaced(Kind kind);
/// Whether it can be a parent.
bool isContainer(Kind kind);
/// False for null.
bool isPickup(const Object* object);
/// The element that the writer uses for it, such as "crate" or "goal".
std::string_view elementName(const Object& object);
/// A new object as that element spells it, or nothing if no object is spelled so.
std::optional<Object> objectForElement(std::string_view element);
/// What a designer calls it, such as "Crate" or "Wheel joint"; translatable.
const char* kindLabel(const Object& object);
/// Its name, or else its id.
const std::string& displayName(const Object& object);

} // namespace jw::inline level
