#pragma once

#include "editor/outlines/booleans.h"

#include <map>

namespace jw::inline formats::tmx {

/// Merges the solid parts of a layer's cells. It works on one block of cells at a time, so that its cost follows the
/// size of the map and no outline passes the limit on vertices.
class GroundMerger {
public:
    static constexpr int blockSide = 256;
    /// The first column of the next block.
    static int blockEnd(int column) { return (blockOf(column) + 1) * blockSide - blockSide / 2; }

    /// The outline belongs to that cell, and to no more than the rest of its block's row.
    void add(int column, int row, Points outline);
    Outlines merged() &&;

private:
    /// Cell 0, 0 is in the middle of a block, so that a map that spreads round it has no seam there.
    static int blockOf(int cell) { return (cell + blockSide / 2) >> 8; }
    static_assert(blockSide == 1 << 8);

    /// Its outlines one after another. A list for each would leave the heap in millions of holes, and merging slow.
    struct Block {
        Points corners;
        std::vector<std::size_t> ends;
    };
    std::map<std::pair<int, int>, Block> blocks_;
};

} // namespace jw::inline formats::tmx
