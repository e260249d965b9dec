#pragma once

#include "editor/formats/format.h"
#include "editor/formats/tmx/import/role_words.h"

/// What the things of a map are: as the designer has chosen, or else as their words suggest. Class beats name, and
/// name beats layer. A role is a key of importRoles(), and empty for what has none.
namespace jw::inline formats::tmx {

enum class LabelSort : std::uint8_t { Class, Name, Layer };

/// A word by which things of a map are told apart.
struct Label {
    LabelSort sort = LabelSort::Class;
    std::string word;
    std::int64_t count = 0; ///< Of the objects and cells that go by it.
    std::string_view role{};
    std::optional<Sprite> picture{}; ///< Of one of them.
    std::optional<Colour> colour{};  ///< Of a value.

    /// For RoleChoices.
    std::string key() const;
};
/// Classes, then names, then layers, each in the order of the map.
std::vector<Label> labelsOf(const Map& map);

/// Gives the map the choices that are kept for its project and those of the options, and makes its guesses.
Failure chooseRoles(Map& map, const ImportOptions& options);
/// The same with the kept choices at hand.
void chooseRoles(Map& map, const ImportOptions& options, RoleChoices kept);

/// A warning for each of the choices that is for none of those labels.
Problems idleChoices(const RoleChoices& choices, std::span<const Label> labels);

/// "none" if the designer has chosen that.
std::string_view roleOfWord(const Map& map, LabelSort sort, std::string_view word);
/// By its class, or else by its name.
std::string_view roleOfLayer(const Map& map, const MapLayer& layer);
bool isGroundLayer(const Map& map, const MapLayer& layer);
/// Whether the designer has chosen a role for it that makes it solid, whatever it says of itself.
bool isChosenAsGround(const Map& map, const MapLayer& layer);
bool isSceneryLayer(const Map& map, const MapLayer& layer);
/// From its class, or from a true property such as "isSpike", or from a property "type" or "class". It too can be
/// "none".
std::string_view roleOfTile(const Map& map, const TileInfo& tile);

/// Before objects had classes, games gave them a property "type".
const std::string& classOf(const MapObject& object);

struct ObjectRole {
    std::string_view role;
    LabelSort from = LabelSort::Class;
    bool refused = false; ///< The designer has chosen none, so that not even a solid layer gives it one.
};
ObjectRole roleOf(const Map& map, const MapLayer& layer, const MapObject& object);
/// Whether a property says that it is a body.
bool statesBody(const MapObject& object);
bool hasExtent(const Figure& figure);
/// The same, or it is a rectangle with one side of zero, which some games take for a line of ground.
bool canBeGround(const Figure& figure);

/// Of the objects that could be the player, the one with the best claim; null if there is none. The roles must be
/// chosen.
const MapObject* playerOf(const Map& map);

} // namespace jw::inline formats::tmx
