#include "editor/panels/sheets/test_shape.h"

#include "game/hosts/qt/render.h"
#include "game/level/level.h"
#include "game/level/tiles/neighbours.h"

namespace jw::inline panels {
namespace {

constexpr int testCellPixels = 32;
// Capitals are mirrored, and "c" is a slope on the ceiling.
// clang-format off
constexpr std::array<std::string_view, 11> testShapeRows{
    "...............",
    ".###.#..#..###.",
    ".#.#...###.###.",
    ".###.#..#..###.",
    ".....#.........",
    "....s#S..#.##..",
    "..lu###S.#..#..",
    ".#########.###.",
    ".####..###.###.",
    ".c#######C..#..",
    "..............."};
// clang-format on
constexpr QSize testShapeSize(static_cast<int>(testShapeRows[0].size()), static_cast<int>(testShapeRows.size()));

Cell testCellFor(char letter) {
    const CellShape shape = letter == '#'   ? CellShape::Full
                            : letter == 'l' ? CellShape::LowHalf
                            : letter == 'u' ? CellShape::HighHalf
                                            : CellShape::Slope;
    return {.tile = letter == '.' ? 0 : 1,
            .flipX = letter == 'S' || letter == 'C',
            .flipY = letter == 'c' || letter == 'C',
            .shape = shape};
}

TileRows testShapeCells() {
    RowBuilder rows;
    for (int row = 0; row < testShapeSize.height(); ++row)
        for (int column = 0; const char letter : testShapeRows[static_cast<std::size_t>(row)])
            rows.add({column++, row, 1, testCellFor(letter)});
    return rows.finish();
}

} // namespace

QImage drawTestShape(ImageStore& images, const Tileset& tileset, Material material, double pixelRatio) {
    material.tileset = "sheet";
    Level level;
    level.add(Object::make(material.tileset, {}, tileset));
    level.add(Object::make("material", {}, std::move(material)));
    level.add(Object::make("shape", {}, Terrain{.materials = {"material"}, .rows = testShapeCells()}));
    const Vec2 size{1.0 * testShapeSize.width(), 1.0 * testShapeSize.height()};
    const double scale = testCellPixels * pixelRatio;
    return renderLevel(level, {}, images, {{size.x / 2, -size.y / 2}, scale, size * scale},
                       {.asPlayed = true, .sky = false});
}

PicturePicker::Cells cellsOfTestShape(TileGrid grid, double pixelRatio) {
    const double side = testCellPixels * pixelRatio;
    const double start = grid == TileGrid::Dual ? side / 2 : 0;
    return {{start, start, side, side}, {side, side}, testShapeSize};
}

std::optional<TileRule> caseOnTestShape(TileGrid grid, QPoint cell) {
    const NineCells cells = cellsAround(CellGrid(testShapeCells()), {cell.x(), cell.y()});
    if (grid == TileGrid::Dual) {
        int mask = 0;
        for (const Quarter quarter : allQuarters)
            if (const Cell& met = cellAtCorner(cells, Quarter::BottomRight, quarter);
                met.tile != 0 && reachesCorner(met, quarterAt(!isRight(quarter), !isLow(quarter))))
                mask |= dualBitOf(quarter);
        return mask == 0 ? std::nullopt : std::optional(TileRule{.mask = mask});
    }
    if (cells[4].tile == 0)
        return {};
    if (cells[4].shape == CellShape::Full)
        return TileRule{.mask = maskOf(cells)};
    return TileRule{.shape = cells[4].shape, .falls = cells[4].flipX, .ceiling = cells[4].flipY};
}

} // namespace jw::inline panels
