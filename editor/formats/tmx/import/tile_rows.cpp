#include "editor/formats/tmx/import/level_builder.h"

#include <utility>

namespace jw::inline formats::tmx {

void appendCells(std::vector<TileRow>& rows, int& endColumn, int row, int column, TileRun cells) {
    if (rows.empty() || rows.back().row != row)
        rows.push_back({column, row, {}, {}});
    else if (column > endColumn)
        rows.back().cells.push_back({0, column - endColumn});
    endColumn = column + cells.count;

    std::vector<TileRun>& runs = rows.back().cells;
    const int count = std::exchange(cells.count, runs.empty() ? 0 : runs.back().count);
    if (runs.empty() || runs.back() != cells)
        runs.emplace_back(cells).count = 0;
    runs.back().count += count;
}

std::vector<TileRow> rowsFor(LevelBuilder& builder, const std::vector<CellRun>& cells, Tiles& tiles) {
    std::vector<TileRow> rows;
    std::set<std::string> listed(tiles.tilesets.begin(), tiles.tilesets.end());
    int endColumn = 0;
    for (const CellRun& run : cells) {
        const TileUse tile = *builder.map.tileFor(run.gid);
        const auto [number, tileset] = builder.tileNumber(tile.tileset, tile.id);
        if (listed.insert(tileset).second)
            tiles.tilesets.push_back(tileset);
        appendCells(rows, endColumn, run.row, run.column,
                    {number, run.count, tile.flipDiagonal, tile.flipX, tile.flipY});
    }
    return rows;
}

} // namespace jw::inline formats::tmx
