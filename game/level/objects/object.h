#pragma once

#include "game/level/objects/kinds.h"

namespace jw::inline level {

/// Anything in a level. Objects name each other by id, and every position is in the world.
struct Object {
    using Data = ObjectData;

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
    template <class T> static Object make(std::string id, Vec2 position, T data) {
        Object object = of(kindOf<T>);
        object.id = std::move(id);
        object.position = position;
        *object.as<T>() = std::move(data);
        return object;
    }

    Kind kind() const { return static_cast<Kind>(data.index()); }
    bool is(Trait trait) const { return hasTrait(kind(), trait); }
    template <class T> const T* as() const { return std::get_if<T>(&data); }
    template <class T> T* as() { return std::get_if<T>(&data); }
    Pose pose() const { return {position, angle}; }

    /// The size of whatever is one rectangle about its position, such as a zone or a box; otherwise null.
    const Vec2* size() const;
    Vec2* size();
    /// The radius of whatever is one circle about its position, other than a body; otherwise null.
    const double* radius() const;
    double* radius();
    /// The path of a kinematic body or an actor; otherwise null.
    const Path* path() const;
    Path* path();
    /// Those of a zone or a logic gate; otherwise null.
    const std::vector<Wire>* wires() const;
    std::vector<Wire>* wires();
    /// The id of what a zone or sprite rides on; otherwise empty.
    std::string_view carrier() const;
};

/// A body of one centred rectangle: a box, a platform or a crate.
Object makeBox(std::string id, BodyType type, Vec2 position, Vec2 size = {1, 1});

/// These are false for null.
bool isZoneOf(const Object* object, ZoneType type);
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
