#pragma once

#include "editor/operations/cells/cell_stamp.h"

/// The cells that each brush covers.
namespace jw::inline tools {

/// With both in it.
CellRect rectBetween(CellPlace a, CellPlace b);
CellSpans rectangleOfCells(const CellRect& rect);
CellSpans ellipseOfCells(const CellRect& rect);
/// The blocks that a line passes, out of those that lie side by side with `block` and have its size.
CellSpans lineOfBlocks(const CellRect& block, CellPlace from, CellPlace to);
/// The cells with that one's number that are joined to it by their sides, as they are. They lie within the grid's
/// bounds, so there are none for a place outside them.
CellSpans floodOfCells(const CellGrid& grid, CellPlace start);
/// Every cell with that one's number; none for an empty one.
CellSpans cellsLike(const CellGrid& grid, CellPlace place);

/// A straight slope between two corners of the grid.
struct Ramp {
    CellRect box;
    bool risesRight = true;
    bool ceiling = false;
};
/// From the top left corner of a cell, at 45 degrees or half as steep, whichever is nearer to `way`: in cells, with y
/// down.
Ramp rampAlong(CellPlace corner, Vec2 way, bool ceiling);
/// All of its box: slopes and full cells of that number, and empty cells on its open side.
CellSpans cellsOfRamp(const Ramp& ramp, int number);

} // namespace jw::inline tools
