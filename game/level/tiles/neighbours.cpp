#include "game/level/tiles/neighbours.h"

namespace jw::inline level {

QuarterBits bitsOf(Quarter quarter) {
    const bool right = isRight(quarter);
    return isLow(quarter) ? QuarterBits{right ? 4 : 64, 16, right ? 8 : 32}
                          : QuarterBits{right ? 4 : 64, 1, right ? 2 : 128};
}

NineCells cellsAround(const CellGrid& grid, CellPlace place) {
    NineCells cells;
    for (int i = 0; i < 9; ++i)
        cells[static_cast<std::size_t>(i)] = grid.at({place.column + i % 3 - 1, place.row + i / 3 - 1});
    return cells;
}

bool reachesCorner(const Cell& cell, Quarter corner) {
    return cell.shape == CellShape::Full || isLow(corner) != cell.flipY ||
           (isRight(corner) != cell.flipX && cell.shape != CellShape::LowHalf);
}

const Cell& cellAtCorner(const NineCells& cells, Quarter corner, Quarter quarter) {
    const auto step = [](Quarter by) { return (isRight(by) ? 1U : 0U) + (isLow(by) ? 3U : 0U); };
    return cells[step(corner) + step(quarter)];
}

int dualMaskOf(const NineCells& cells, Quarter corner) {
    int mask = 0;
    for (const Quarter quarter : allQuarters) {
        if (const Cell& cell = cellAtCorner(cells, corner, quarter);
            cell.tile == cells[4].tile && reachesCorner(cell, quarterAt(!isRight(quarter), !isLow(quarter))))
            mask |= dualBitOf(quarter);
    }
    return mask;
}

int maskOf(const NineCells& cells) {
    int missing = 0;
    for (const Quarter corner : allQuarters) {
        const int met = dualMaskOf(cells, corner);
        const QuarterBits bits = bitsOf(corner);
        missing |= met & dualBitOf(quarterAt(isRight(corner), !isLow(corner))) ? 0 : bits.beside;
        missing |= met & dualBitOf(quarterAt(!isRight(corner), isLow(corner))) ? 0 : bits.over;
        missing |= met & dualBitOf(corner) ? 0 : bits.diagonal;
    }
    return withDiagonals(255 & ~missing) & ~missing;
}

int mirroredMask(TileGrid grid, int mask) {
    if (grid == TileGrid::Dual)
        return (mask & 5) << 1 | (mask & 10) >> 1;
    int mirrored = 0;
    for (int bit = 0; bit < 8; ++bit)
        mirrored |= (mask >> bit & 1) << (8 - bit) % 8;
    return mirrored;
}

int withDiagonals(int mask) {
    int filled = mask & 85;
    for (const Quarter quarter : allQuarters)
        if (const QuarterBits bits = bitsOf(quarter); (mask & bits.beside) && (mask & bits.over))
            filled |= bits.diagonal;
    return filled;
}

} // namespace jw::inline level
