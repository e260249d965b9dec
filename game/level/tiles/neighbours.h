#pragma once

#include "game/level/objects/terrain.h"
#include "game/level/tiles/cell_grid.h"

#include <array>

/// The masks of TileRule.
namespace jw::inline level {

/// A cell in the middle of its eight neighbours, by rows from the top.
using NineCells = std::array<Cell, 9>;

inline constexpr std::array allQuarters{Quarter::TopLeft, Quarter::TopRight, Quarter::BottomLeft, Quarter::BottomRight};
constexpr bool isRight(Quarter quarter) { return quarter == Quarter::TopRight || quarter == Quarter::BottomRight; }
constexpr bool isLow(Quarter quarter) { return quarter == Quarter::BottomLeft || quarter == Quarter::BottomRight; }
constexpr Quarter quarterAt(bool right, bool low) { return allQuarters[(right ? 1U : 0U) + (low ? 2U : 0U)]; }

/// The bits of a cell's mask that bear on one of its quarters.
struct QuarterBits {
    int beside = 0;
    int over = 0; ///< Above it, or below it.
    int diagonal = 0;
};
QuarterBits bitsOf(Quarter quarter);
/// A quarter's own bit in a mask of the dual grid.
constexpr int dualBitOf(Quarter quarter) { return (isRight(quarter) ? 2 : 1) << (isLow(quarter) ? 2 : 0); }

NineCells cellsAround(const CellGrid& grid, CellPlace place);
/// Visits the painted cells of the area, by rows from the top.
template <class Visit> void forEachCellAround(const CellGrid& grid, const CellRect& area, const Visit& visit) {
    grid.forEachSpanIn(area, [&](const CellSpan& span) {
        NineCells cells = cellsAround(grid, {span.column, span.row});
        for (int column = span.column;;) {
            visit(CellPlace{column, span.row}, cells);
            if (++column == span.column + span.count)
                break;
            std::shift_left(cells.begin(), cells.end(), 1);
            cells[2] = grid.at({column + 1, span.row - 1});
            cells[5] = grid.at({column + 1, span.row});
            cells[8] = grid.at({column + 1, span.row + 1});
        }
    });
}

/// Whether the cell's shape reaches that corner of its square.
bool reachesCorner(const Cell& cell, Quarter corner);
/// Of the middle cell. A slope counts only on the sides that it fills.
int maskOf(const NineCells& cells);
/// Of one of its corners, on the dual grid.
int dualMaskOf(const NineCells& cells, Quarter corner);
/// The cell that lies in that quarter of the picture on that corner.
const Cell& cellAtCorner(const NineCells& cells, Quarter corner, Quarter quarter);

/// Left for right.
int mirroredMask(TileGrid grid, int mask);
/// A cell's mask with every diagonal that its sides allow.
int withDiagonals(int mask);

} // namespace jw::inline level
