#include "game/level/edits/tile_turns.h"

#include <algorithm>
#include <map>
#include <utility>

namespace jw::inline level {
namespace {

/// As far as a column or a row may be from 0.
constexpr double farthestCell = 1e8;
/// A quarter turn takes runs apart, so a few bytes of a file could otherwise ask for minutes and gigabytes.
constexpr double mostTurnedCells = 1e6;
constexpr double mostTurnedColumns = 1e4;

double cellCount(const TileRow& row) {
    double count = 0;
    for (const TileRun& run : row.cells)
        count += std::max(run.count, 0);
    return count;
}

/// In columns and rows.
Bounds gridOf(const Tiles& tiles) {
    Bounds grid;
    for (const TileRow& row : tiles.rows)
        grid.add(Bounds{{1.0 * row.column, 1.0 * row.row}, {row.column + cellCount(row), row.row + 1.0}});
    return grid;
}

Vec2 middleOf(const Tiles& tiles, const Bounds& grid) {
    return {grid.centre().x * tiles.cell.x, -grid.centre().y * tiles.cell.y};
}

void mirrorCells(Tiles& tiles, const Bounds& grid, bool across, bool down) {
    for (TileRow& row : tiles.rows) {
        if (across) {
            row.column = static_cast<int>(grid.min.x + grid.max.x - row.column - cellCount(row));
            std::ranges::reverse(row.cells);
        }
        if (down)
            row.row = static_cast<int>(grid.min.y + grid.max.y - 1 - row.row);
        for (TileRun& run : row.cells) {
            run.flipX = run.flipX != (across && run.tile != 0);
            run.flipY = run.flipY != (down && run.tile != 0);
        }
    }
    if (down)
        std::ranges::reverse(tiles.rows);
}

/// Columns become rows, which have no place for what the reader kept of the old rows.
bool canTranspose(const Tiles& tiles) {
    double cells = 0;
    for (const TileRow& row : tiles.rows) {
        if (row.foreign != Foreign{})
            return false;
        for (const TileRun& run : row.cells)
            cells += run.tile == 0 ? 0 : std::max(run.count, 0);
    }
    return cells <= mostTurnedCells && gridOf(tiles).size().x <= mostTurnedColumns;
}

void appendRun(TileRow& row, const TileRun& run) {
    const auto look = [](const TileRun& r) { return std::tuple(r.tile, r.flipDiagonal, r.flipX, r.flipY); };
    if (!row.cells.empty() && look(row.cells.back()) == look(run))
        row.cells.back().count += run.count;
    else
        row.cells.push_back(run);
}

void transpose(Tiles& tiles) {
    std::vector<TileRow> rows = std::exchange(tiles.rows, {});
    std::ranges::stable_sort(rows, {}, &TileRow::row);
    struct Filled {
        std::size_t index; ///< Of the new row.
        int end;
    };
    std::map<int, Filled> byColumn;
    for (const TileRow& row : rows) {
        int end = row.column;
        for (const TileRun& run : row.cells) {
            const int start = std::exchange(end, end + std::max(run.count, 0));
            for (int column = start; run.tile != 0 && column < end; ++column) {
                auto [filled, isNew] = byColumn.try_emplace(column);
                // Two rows may lie on each other.
                if (isNew || filled->second.end > row.row) {
                    filled->second = {tiles.rows.size(), row.row};
                    tiles.rows.push_back({row.row, column, {}, {}});
                }
                TileRow& turned = tiles.rows[filled->second.index];
                if (const int gap = row.row - std::exchange(filled->second.end, row.row + 1); gap > 0)
                    appendRun(turned, {0, gap});
                appendRun(turned, {run.tile, 1, !run.flipDiagonal, run.flipY, run.flipX});
            }
        }
    }
    std::ranges::stable_sort(tiles.rows, {}, &TileRow::row);
    std::swap(tiles.cell.x, tiles.cell.y);
}

} // namespace

void turnTiles(Object& object, const Transform& transform) {
    Tiles& tiles = *object.as<Tiles>();
    Bounds grid = gridOf(tiles);
    const Bounds allowed = Bounds{{}, {}}.grown(farthestCell);
    if (!allowed.contains(grid.min) || !allowed.contains(grid.max)) {
        object.position = tidy(transform.point(object.position));
        return;
    }
    const Vec2 middle = transform.point(object.position + middleOf(tiles, grid));
    const Vec2 x = transform.direction({1, 0});
    const Vec2 y = transform.direction({0, 1});
    constexpr double noise = 1e-9;
    if (std::abs(x.x) < noise && canTranspose(tiles)) {
        transpose(tiles);
        grid = {{grid.min.y, grid.min.x}, {grid.max.y, grid.max.x}};
        mirrorCells(tiles, grid, y.x > 0, x.y > 0);
    } else if (std::abs(x.y) < noise) {
        mirrorCells(tiles, grid, x.x < 0, y.y < 0);
    } else {
        mirrorCells(tiles, grid, transform.scale.x < 0, transform.scale.y < 0);
    }
    object.position = tidy(middle - middleOf(tiles, grid));
}

} // namespace jw::inline level
