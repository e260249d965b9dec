#pragma once

#include "game/base/math.h"
#include "game/level/objects/extras.h"

namespace jw::inline level {

/// Holds the objects whose parent it is. Hiding changes what is drawn, never what is simulated.
struct Layer {
    bool hidden = false;
    bool locked = false;
    Vec2 parallax{1, 1}; ///< How far its pictures move for each metre that the world moves past the camera.
    static void describe(ObjectRows& table);
    bool operator==(const Layer&) const = default;
};

/// Holds the objects whose parent it is. They keep their positions in the world.
struct Group {
    bool hidden = false;
    bool locked = false;
    int spawns = 0; ///< Above 0, what it holds is absent until a wire spawns it, and this many copies can be about.
    static void describe(ObjectRows& table);
    bool operator==(const Group&) const = default;
};

/// A group that follows a prefab. Its members are stored in the level in full.
struct Instance {
    std::string prefab;               ///< A file.
    Vec2 scale{1, 1};                 ///< Negative for a flip.
    std::vector<std::string> removed; ///< Ids inside the prefab whose members the designer deleted.
    int spawns = 0;                   ///< As of a group.
    static void describe(ObjectRows& table);
    bool operator==(const Instance&) const = default;
};

enum class EntityIcon : std::uint8_t { Pin, Star, Flag, Heart, Key, Door, Bolt, Skull, Speech, Camera };

/// A kind of marker or region of the designer's own. Its custom properties are the fields, with their defaults.
struct EntityType {
    EntityIcon icon = EntityIcon::Pin;
    Colour colour{0xa8, 0x6c, 0xe8, 0xff};
    std::string library; ///< The file through which levels share it, if any.
    static void describe(ObjectRows& table);
    bool operator==(const EntityType&) const = default;
};

/// A point for the designer's own game. It holds only the fields that differ from its type's.
struct Marker {
    std::string type;
    static void describe(ObjectRows& table);
    bool operator==(const Marker&) const = default;
};

/// The same with a size.
struct Region {
    std::string type;
    Vec2 size{1, 1};
    static void describe(ObjectRows& table);
    bool operator==(const Region&) const = default;
};

/// Words on the canvas.
struct Note {
    std::string text;
    Vec2 size{4, 1.5};
    bool inPlay = false; ///< Shown in the game too, as a sign.
    static void describe(ObjectRows& table);
    bool operator==(const Note&) const = default;
};

/// A comment or an unknown element between the objects of a file. It has no id, and nothing shows it.
struct Verbatim {
    ForeignNode node;
    static void describe(ObjectRows&) {}
    bool operator==(const Verbatim&) const = default;
};

} // namespace jw::inline level
