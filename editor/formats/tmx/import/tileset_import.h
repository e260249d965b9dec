#pragma once

#include "editor/formats/tmx/import/tile_meaning.h"
#include "game/level/tiles/cells.h"

#include <set>
#include <unordered_map>

namespace jw::inline formats::tmx {

class LevelBuilder;

/// The level's cell for each of a map's tile numbers, with its flips.
using CellsByGid = std::unordered_map<std::uint32_t, Cell>;

/// Adds a map's tilesets to the level as they are needed. What a tile does depends on its layer, so a tileset has a
/// copy for each solid layer in which its tiles act otherwise.
class TilesetImport {
public:
    explicit TilesetImport(LevelBuilder& builder) : builder_(builder) {}

    /// Lists in `tilesets` those that the numbers need. `rules` is null for a layer that is only a picture.
    CellsByGid cellsFor(std::span<const std::uint32_t> gids, const LayerRules* rules,
                        std::vector<std::string>& tilesets);
    /// The id of a tileset of the map, for its pictures and animations.
    std::string idFor(std::size_t tileset) { return copyFor(tileset, {}, nullptr).id; }

private:
    struct Copy {
        std::string id;
        int first = 1;
        bool acts = false; ///< A solid layer has it.
    };
    Copy copyFor(std::size_t tileset, const std::set<int>& used, const LayerRules* rules);
    std::vector<TileImage> tilesOf(const TileSource& source, std::set<int> ids, const LayerRules* rules);
    Copy add(const MapTileset& tileset, std::vector<TileImage> tiles, std::size_t earlierCopies);
    std::int64_t numbersInMap();

    LevelBuilder& builder_;
    std::map<std::size_t, std::vector<Copy>> copies_;
    std::int64_t numbersInMap_ = 0;
};

/// A tile layer's runs as rows, without those whose numbers have no cell.
TileRows rowsFor(const MapLayer& layer, const CellsByGid& cells);

} // namespace jw::inline formats::tmx
