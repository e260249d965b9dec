#pragma once

#include "game/base/message.h"
#include "game/level/objects/actors.h"
#include "game/level/objects/joint.h"
#include "game/level/objects/pictures.h"
#include "game/level/objects/run.h"
#include "game/level/objects/structure.h"
#include "game/level/objects/theme.h"
#include "game/level/objects/zone.h"

#include <array>
#include <string_view>
#include <variant>

/// Each kind of object is described once, here. Code elsewhere asks for a trait, and names a kind only for what is
/// particular to it.
namespace jw::inline level {

enum class Kind : std::uint8_t {
    Body,
    Player,
    Joint,
    Zone,
    Enemy,
    Snake,
    Walker,
    Turret,
    Logic,
    Speaker,
    Sprite,
    Tiles,
    Tileset,
    Terrain,
    Material,
    Sound,
    Look,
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

/// In the order of Kind. Each has a static describe(), which adds its rows to its table of properties. A member named
/// `size`, `radius`, `path`, `on` or `wires` is found by the accessors of Object.
using ObjectData = std::variant<Body, Player, Joint, Zone, Enemy, Snake, Walker, Turret, Logic, Speaker, Sprite, Tiles,
                                Tileset, Terrain, Material, Sound, Look, Layer, Group, Instance, EntityType, Marker,
                                Region, Note, Run, Verbatim>;
inline constexpr std::size_t kindCount = std::variant_size_v<ObjectData>;

enum class Trait : std::uint8_t {
    Placed,     ///< It has a place on the canvas of its own.
    Container,  ///< It can be a parent.
    Definition, ///< Other objects use it by its id, and prefabs bring it along.
    Simulated,
    Moves,     ///< In play, whatever its properties.
    Actor,     ///< It follows its path, through everything, and kills on touch.
    Walks,     ///< It is placed on the ground.
    Upright,   ///< It has no angle.
    FixedSize, ///< It has no handles to resize it.
    Cells,     ///< It is a grid of painted cells, which moves but never turns or stretches.
    WireTarget,
    Carrier,    ///< A sprite can ride on it.
    EditorOnly, ///< Players never see it.
};

struct KindTraits {
    Kind kind;
    std::string_view element; ///< Bodies and zones have further spellings: see elementName().
    std::string_view list;    ///< The name of the list of them in exported data.
    const char* label;        ///< Translatable.
    const char* icon;         ///< A file of resources/icons.
    std::uint32_t colour;     ///< 0xrrggbb: of the speck that stands for it from far away.
    std::uint32_t traits;

    constexpr bool has(Trait trait) const { return ((traits >> static_cast<unsigned>(trait)) & 1U) != 0; }
};

inline constexpr auto kindTable = [] {
    using enum Trait;
    const auto row = [](Kind kind, const char* element, const char* list, const char* label, const char* icon,
                        std::uint32_t colour, auto... traits) {
        return KindTraits{kind, element, list, label, icon, colour, ((1U << static_cast<unsigned>(traits)) | ... | 0U)};
    };
    return std::array{
        row(Kind::Body, "body", "bodies", JW_TEXT("Body"), "kind-static", 0x9c6b4a, Placed, Simulated, WireTarget,
            Carrier),
        row(Kind::Player, "player", "players", JW_TEXT("Player"), "tool-player", 0xff7a45, Placed, Simulated, Moves,
            Walks, Upright, Carrier),
        row(Kind::Joint, "joint", "joints", JW_TEXT("Joint"), "kind-joint", 0x2a2440, Placed, Simulated, Moves,
            WireTarget),
        row(Kind::Zone, "", "zones", "", "kind-zone", 0xffcb3d, Placed, Simulated, WireTarget, Carrier),
        row(Kind::Enemy, "enemy", "enemies", JW_TEXT("Enemy"), "kind-enemy", 0x9a62d9, Placed, Simulated, Moves, Actor,
            Walks, Upright, WireTarget, Carrier),
        row(Kind::Snake, "snake", "snakes", JW_TEXT("Snake"), "kind-snake", 0x6cc551, Placed, Simulated, Moves, Actor,
            Upright, WireTarget, Carrier),
        row(Kind::Walker, "walker", "walkers", JW_TEXT("Walker"), "kind-walker", 0xe0705a, Placed, Simulated, Moves,
            Walks, Upright, WireTarget, Carrier),
        row(Kind::Turret, "turret", "turrets", JW_TEXT("Turret"), "kind-turret", 0x6b7690, Placed, Simulated,
            WireTarget, Carrier),
        row(Kind::Logic, "logic", "logic-gates", JW_TEXT("Logic gate"), "kind-logic", 0xf5a623, Placed, Simulated,
            Upright, FixedSize, WireTarget, EditorOnly),
        row(Kind::Speaker, "speaker", "speakers", JW_TEXT("Speaker"), "kind-sound", 0x4aa8d8, Placed, Upright,
            FixedSize, WireTarget, EditorOnly),
        row(Kind::Sprite, "sprite", "sprites", JW_TEXT("Sprite"), "kind-sprite", 0xa0a4b0, Placed, WireTarget),
        row(Kind::Tiles, "tiles", "tile-layers", JW_TEXT("Tile layer"), "kind-tiles", 0x9a62d9, Placed, Upright,
            FixedSize, Cells, WireTarget),
        row(Kind::Tileset, "tileset", "tilesets", JW_TEXT("Tileset"), "kind-tiles", 0, Definition),
        row(Kind::Terrain, "terrain", "terrains", JW_TEXT("Terrain"), "kind-terrain", 0x9c6b4a, Placed, Simulated,
            Upright, FixedSize, Cells, WireTarget),
        row(Kind::Material, "material", "materials", JW_TEXT("Material"), "kind-material", 0, Definition),
        row(Kind::Sound, "sound", "sounds", JW_TEXT("Sound"), "kind-sound", 0),
        row(Kind::Look, "look", "looks", JW_TEXT("Look"), "kind-sprite", 0),
        row(Kind::Layer, "layer", "layers", JW_TEXT("Layer"), "layers", 0, Container, WireTarget),
        row(Kind::Group, "group", "groups", JW_TEXT("Group"), "group", 0, Container, WireTarget),
        row(Kind::Instance, "instance", "instances", JW_TEXT("Prefab instance"), "kind-instance", 0, Container,
            WireTarget),
        row(Kind::EntityType, "entity-type", "entity-types", JW_TEXT("Entity type"), "kind-type", 0, Definition),
        row(Kind::Marker, "marker", "markers", JW_TEXT("Marker"), "kind-marker", 0x9a62d9, Placed, FixedSize,
            WireTarget, Carrier, EditorOnly),
        row(Kind::Region, "region", "regions", JW_TEXT("Region"), "kind-region", 0x9a62d9, Placed, WireTarget, Carrier,
            EditorOnly),
        row(Kind::Note, "note", "notes", JW_TEXT("Note"), "kind-note", 0xffcb3d, Placed),
        row(Kind::Run, "run", "runs", JW_TEXT("Stored run"), "kind-run", 0),
        row(Kind::Verbatim, "", "", JW_TEXT("Comment"), "kind-note", 0),
    };
}();
static_assert(
    [] {
        for (std::size_t i = 0; i < kindTable.size(); ++i)
            if (static_cast<std::size_t>(kindTable[i].kind) != i)
                return false;
        return kindTable.size() == kindCount;
    }(),
    "Every kind needs a row, in the order of Kind.");

constexpr const KindTraits& traitsOf(Kind kind) { return kindTable[static_cast<std::size_t>(kind)]; }
constexpr bool hasTrait(Kind kind, Trait trait) { return traitsOf(kind).has(trait); }
constexpr bool isPlaced(Kind kind) { return hasTrait(kind, Trait::Placed); }
constexpr bool isContainer(Kind kind) { return hasTrait(kind, Trait::Container); }

/// The kind whose data is a T.
template <class T>
inline constexpr Kind kindOf = []<class... All>(const std::variant<All...>*) {
    const std::array same{std::is_same_v<T, All>...};
    std::size_t index = 0;
    while (!same.at(index))
        ++index;
    return static_cast<Kind>(index);
}(static_cast<const ObjectData*>(nullptr));

using KindSet = std::uint32_t;
template <class... Kinds> constexpr KindSet kindSet(Kinds... kinds) {
    return ((KindSet{1} << static_cast<unsigned>(kinds)) | ... | 0U);
}
constexpr KindSet kindsWith(Trait trait) {
    KindSet kinds = 0;
    for (const KindTraits& row : kindTable)
        kinds |= row.has(trait) ? kindSet(row.kind) : 0;
    return kinds;
}
inline constexpr KindSet anyKind = ~kindSet(Kind::Verbatim);

} // namespace jw::inline level
