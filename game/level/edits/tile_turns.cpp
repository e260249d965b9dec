#include "game/level/edits/tile_turns.h"

#include "game/level/tiles/tilesets.h"

#include <algorithm>
#include <map>
#include <utility>

namespace jw::inline level {
namespace {

/// As far as a column or a row may be from 0.
constexpr double farthestTurnedCell = 1e8;
/// A quarter turn takes runs apart, so a few bytes of a file could otherwise ask for minutes and gigabytes.
constexpr std::int64_t mostTurnedCells = 1'000'000;
constexpr double mostTurnedColumns = 1e4;

double cellCount(const TileRow& row) { return static_cast<double>(row.cells.summary().width); }

/// In columns and rows.
Bounds gridOf(const TileRows& rows) {
    Bounds grid;
    for (const TileRow& row : rows)
        grid.add(Bounds{{1.0 * row.column, 1.0 * row.row}, {row.column + cellCount(row), row.row + 1.0}});
    return grid;
}

Vec2 middleOf(const Object& layer, const Bounds& grid) {
    return CellFrame{{}, cellFrameOf(layer).cell}.corner(grid.centre().x, grid.centre().y);
}

bool holdsPictures(const Object& layer, const TileRow& row) { return row.pinned || !layer.as<Terrain>(); }

void mirrorCells(Object& layer, const Bounds& grid, bool across, bool down) {
    TileRows& rows = *rowsOf(layer);
    for (TileRow& row : rows) {
        std::vector<TileRun> runs = row.cells.runs();
        if (across) {
            row.column = static_cast<int>(grid.min.x + grid.max.x - row.column - cellCount(row));
            std::ranges::reverse(runs);
        }
        if (down)
            row.row = static_cast<int>(grid.min.y + grid.max.y - 1 - row.row);
        for (TileRun& run : runs) {
            const bool hasSides = run.tile != 0 && (holdsPictures(layer, row) || run.shape != CellShape::Full);
            run.flipX = run.flipX != (across && hasSides);
            run.flipY = run.flipY != (down && hasSides);
        }
        row.cells = std::move(runs);
    }
    if (down)
        std::ranges::reverse(rows);
    std::ranges::stable_sort(rows, {}, &TileRow::pinned);
}

/// Columns become rows, which have no place for what the reader kept of the old rows. No cell is a slope of two cells
/// on its end.
bool canTranspose(const TileRows& rows) {
    const auto isHalf = [](const TileRun& run) {
        return run.shape == CellShape::LowHalf || run.shape == CellShape::HighHalf;
    };
    std::int64_t cells = 0;
    for (const TileRow& row : rows) {
        if (*row.foreign != Foreign{} || std::ranges::any_of(row.cells, isHalf))
            return false;
        cells += row.cells.summary().painted;
    }
    return cells <= mostTurnedCells && gridOf(rows).size().x <= mostTurnedColumns;
}

void transpose(Object& layer) {
    TileRows rows = std::exchange(*rowsOf(layer), {});
    std::ranges::stable_sort(rows, {}, &TileRow::row);
    // Two rows may lie on each other, and then so do their columns.
    std::map<std::pair<bool, int>, std::vector<RowBuilder>> columns;
    for (const TileRow& row : rows) {
        int end = row.column;
        for (const TileRun& run : row.cells) {
            const Cell cell{run.tile, holdsPictures(layer, row) && !run.flipDiagonal, run.flipY, run.flipX, run.shape};
            const int start = std::exchange(end, end + std::max(run.count, 0));
            for (int column = start; run.tile != 0 && column < end; ++column) {
                std::vector<RowBuilder>& turned = columns[{row.pinned, column}];
                if (turned.empty() || !turned.back().isNext({row.row, column}))
                    turned.emplace_back();
                turned.back().add({row.row, column, 1, cell});
            }
        }
    }
    for (auto& [key, turned] : columns)
        for (RowBuilder& row : turned)
            rowsOf(layer)->emplace_back(row.finish().front()).pinned = key.first;
    Vec2& cell = layer.as<Terrain>() ? layer.as<Terrain>()->cell : layer.as<Tiles>()->cell;
    std::swap(cell.x, cell.y);
}

} // namespace

void turnTiles(Object& object, const Transform& transform) {
    Bounds grid = gridOf(*rowsOf(object));
    const Bounds allowed = Bounds{{}, {}}.grown(farthestTurnedCell);
    if (!allowed.contains(grid.min) || !allowed.contains(grid.max)) {
        object.position = tidy(transform.point(object.position));
        return;
    }
    const Vec2 middle = transform.point(object.position + middleOf(object, grid));
    const Vec2 x = transform.direction({1, 0});
    const Vec2 y = transform.direction({0, 1});
    constexpr double noise = 1e-9;
    if (std::abs(x.x) < noise && canTranspose(*rowsOf(object))) {
        transpose(object);
        grid = {{grid.min.y, grid.min.x}, {grid.max.y, grid.max.x}};
        mirrorCells(object, grid, y.x > 0, x.y > 0);
    } else if (std::abs(x.y) < noise) {
        mirrorCells(object, grid, x.x < 0, y.y < 0);
    } else {
        mirrorCells(object, grid, transform.scale.x < 0, transform.scale.y < 0);
    }
    object.position = tidy(middle - middleOf(object, grid));
}

} // namespace jw::inline level
