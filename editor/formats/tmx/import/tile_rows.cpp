#include "editor/formats/tmx/import/level_builder.h"

namespace jw::inline formats::tmx {

std::vector<TileRow> rowsFor(LevelBuilder& builder, const std::vector<CellRun>& cells, Tiles& tiles) {
    RowBuilder rows;
    std::set<std::string> listed(tiles.tilesets.begin(), tiles.tilesets.end());
    for (const CellRun& run : cells) {
        const TileUse tile = *builder.map.tileFor(run.gid);
        const auto [number, tileset] = builder.tileNumber(tile.tileset, tile.id);
        if (listed.insert(tileset).second)
            tiles.tilesets.push_back(tileset);
        rows.add({run.column, run.row, run.count, {number, tile.flipDiagonal, tile.flipX, tile.flipY}});
    }
    return rows.finish();
}

} // namespace jw::inline formats::tmx
