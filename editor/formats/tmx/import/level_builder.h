#pragma once

#include "editor/formats/format.h"
#include "editor/formats/tmx/figures.h"
#include "editor/formats/tmx/import/tileset_import.h"

#include <map>
#include <set>
#include <unordered_map>

namespace jw::inline formats::tmx {

/// The level that a map is becoming. After a failure it takes nothing more.
class LevelBuilder {
public:
    LevelBuilder(const Map& source, Scale units);

    const Map& map;
    const Scale scale;
    const MapObject* const player; ///< See playerOf().
    Handles mereDoors;             ///< Goals that were only called doors.
    Level level;
    Problems notes;
    Failure failure;
    TilesetImport tilesets{*this};

    /// Gives it an id if it has none, makes that unique, and returns it.
    std::string add(Object object);
    /// Counts what a small map can multiply, such as vertices; false once that is past the limit.
    bool spend(int line, std::size_t items);
    /// Likewise for objects that are still to be added.
    bool expectObjects(int line, std::size_t count);
    void fail(int line, std::string_view code, Message message);
    /// Says each thing once.
    void note(int line, Message message);

    /// The id of the entity type for a class, which is added on first use.
    std::string entityType(const std::string& name);

private:
    std::map<std::string, std::string> entityTypes_;
    std::unordered_map<std::string, int> copies_;
    std::set<std::pair<const char*, std::vector<std::string>>> noted_;
    std::size_t spent_ = 0;
    std::size_t expected_ = 0;
};

CustomProperty customPropertyFor(const std::string& name, const Field& field);
/// A tile as a still picture of that size.
Sprite spriteFor(const Map& map, const TileUse& tile, Vec2 size);
/// Makes that picture play the tile's animation, if a grid of frames can show it exactly.
bool playFromSheet(Sprite& sprite, const Map& map, const TileUse& tile);

void noteMissingTile(LevelBuilder& builder, int line, const TileUse& tile);

/// Whether, in a solid layer, a tile that says nothing of itself is solid too.
bool takesWholeCells(const Map& map, const MapLayer& layer);
/// In a layer that leaves next to no cell empty, the tile that stands for air.
std::optional<TileUse> airOf(const Map& map, const MapLayer& layer);
/// Whether it has a tile in nearly every cell of the map.
bool fillsMap(const Map& map, const MapLayer& layer);
/// Counts what a layer will become against the limits, which takes a moment where importing it could take minutes.
void measureTileLayer(LevelBuilder& builder, const MapLayer& layer, bool solid);
/// A layer's tiles, and the objects that some stand for, into the level's layer `parent`.
void importTileLayer(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid);

/// A layer of values as terrain, and the objects that some stand for.
void importValueLayer(LevelBuilder& builder, const MapLayer& layer, const std::string& parent, bool solid);

/// The objects of a map, by their numbers in it.
using ObjectIndex = std::unordered_map<int, const MapObject*>;
/// Like measureTileLayer().
void measureObject(LevelBuilder& builder, const MapLayer& layer, const MapObject& object, bool solid);
/// `solid` says that it is ground if it has no role.
void importObject(LevelBuilder& builder, const MapLayer& layer, const MapObject& object, const std::string& parent,
                  bool solid, const ObjectIndex& index);
/// The same for one that a cell stands for, whose role is known.
void importCellObject(LevelBuilder& builder, const MapLayer& layer, const MapObject& object, const std::string& parent,
                      std::string_view role);
/// The size in pixels of what collides of an object that shows a tile.
Vec2 collidingSize(const Map& map, const MapObject& object);

} // namespace jw::inline formats::tmx
