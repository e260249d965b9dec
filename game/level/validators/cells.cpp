// Tile layers, terrain and what they are made of.
#include "game/base/geometry.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"
#include "game/level/tiles/ground.h"
#include "game/level/validators/check.h"

namespace jw::inline level {
namespace {

/// Erases the cells for which `bad` is true.
Fix erasing(const Check& check, std::function<bool(const TileRow&, const TileRun&)> bad) {
    return check.change(JW_TEXT("Erase those cells"), [bad = std::move(bad)](Object& object) {
        for (TileRow& row : *rowsOf(object)) {
            std::vector<TileRun> runs = row.cells.runs();
            for (TileRun& run : runs)
                if (bad(row, run))
                    run = {0, run.count};
            row.cells = std::move(runs);
        }
    });
}

void checkRows(const Check& check, const TileRows& rows) {
    constexpr std::size_t mostReported = 20;
    const Terrain* terrain = check.object.as<Terrain>();
    const std::ptrdiff_t materials = terrain ? std::ssize(terrain->materials) : 0;
    const auto isOfMaterials = [isTerrain = terrain != nullptr](const TileRow& row) {
        return isTerrain && !row.pinned;
    };
    const std::size_t before = check.found.size();
    for (auto row = rows.begin(); row != rows.end() && check.found.size() < before + mostReported; ++row) {
        const CellRuns::Summary& cells = row->cells.summary();
        Problem* problem = nullptr;
        if (row->pinned && !terrain) {
            problem =
                &check.error("bad-value", JW_TEXT("row %2 of \"%1\" is <pinned>, which only a row of terrain can be"),
                             {std::to_string(row->row)});
        } else if (isOfMaterials(*row) && cells.highest > materials) {
            problem =
                &check.error("missing-material",
                             JW_TEXT("row %2 of \"%1\" has the cell %3, which names no material: its list has %4"),
                             {std::to_string(row->row), std::to_string(cells.highest), std::to_string(materials)});
            problem->fix = erasing(check, [=](const TileRow& in, const TileRun& run) {
                return isOfMaterials(in) && run.tile > materials;
            });
        } else if (!isOfMaterials(*row) && cells.hasSlopes) {
            problem =
                &check.error("bad-value", JW_TEXT("row %2 of \"%1\" has a slope, which only a cell of terrain can be"),
                             {std::to_string(row->row)});
            problem->fix = erasing(check, [=](const TileRow& in, const TileRun& run) {
                return !isOfMaterials(in) && run.shape != CellShape::Full;
            });
        }
        if (problem && problem->line > 0 && row->line.number > 0)
            problem->line = row->line.number;
    }
}

void checkGround(const Check& check) {
    const CellFrame frame = cellFrameOf(check.object);
    const Bounds bounds = frame.boundsOf(CellGrid(*rowsOf(check.object)).bounds());
    const Bounds world = Bounds{{}, {}}.grown(limits::coordinate);
    if (Ground::mostPieces(check.level, check.object) > std::int64_t{limits::groundPieces})
        check.error("too-many-tiles", JW_TEXT("the ground of \"%1\" falls into more pieces than the limit of %2"),
                    {std::to_string(limits::groundPieces)});
    else if (std::min(frame.cell.x, frame.cell.y) < limits::leastGroundCell)
        check.error("out-of-range", JW_TEXT("the cells of \"%1\" are under %2 m, which is too small to collide with"),
                    {formatNumber(limits::leastGroundCell)});
    else if (!world.contains(bounds.min) || !world.contains(bounds.max))
        check.error("out-of-range", JW_TEXT("\"%1\" has cells further than %2 m from the origin"),
                    {formatRounded(limits::coordinate)});
}

void checkTileOutlines(const Check& check, const Tileset& tileset) {
    for (const TileImage& tile : tileset.tiles) {
        if (tile.outline.size() > limits::tileOutlineVertices)
            check.error("too-many-points", JW_TEXT("the outline of tile %2 of \"%1\" has %3 points; the limit is %4"),
                        {std::to_string(tile.index), std::to_string(tile.outline.size()),
                         std::to_string(limits::tileOutlineVertices)});
        else if (!tile.outline.empty() && (tile.outline.size() < 3 || selfCrossing(tile.outline)))
            check.error("self-crossing",
                        JW_TEXT("the outline of tile %2 of \"%1\" crosses itself, or has under 3 points"),
                        {std::to_string(tile.index)});
    }
}

} // namespace

void checkCells(const Check& check) {
    if (const Tileset* tileset = check.object.as<Tileset>())
        return checkTileOutlines(check, *tileset);
    const TileRows* rows = rowsOf(check.object);
    if (!rows)
        return;
    std::int64_t cells = 0;
    for (const TileRow& row : *rows)
        cells += row.cells.summary().width;
    if (cells > std::int64_t{limits::tileCells}) {
        check.error("too-many-tiles", JW_TEXT("\"%1\" has more cells than the limit of %2"),
                    {std::to_string(limits::tileCells)});
        return;
    }
    checkRows(check, *rows);
    if (isGround(check.object))
        checkGround(check);
}

} // namespace jw::inline level
