#pragma once

#include "game/level/edits/edit_builder.h"

/// Where objects stand among each other. A group counts as one thing, and what follows a body goes with it.
namespace jw::inline operations {

/// Lines up one side, or the middle: `share` is 0 for the left or bottom, 0.5 for the middle and 1 for the far side.
void align(EditBuilder& edit, std::span<const Handle> handles, double Vec2::*axis, double share);
/// Makes the gaps equal, and leaves the outermost two where they are.
void distribute(EditBuilder& edit, std::span<const Handle> handles, double Vec2::*axis);

struct ArrayLayout {
    int columns = 3;
    int rows = 1;
    Vec2 step;
};
/// Fills a grid whose first cell is the objects themselves, and returns the copies.
Handles repeatAsArray(EditBuilder& edit, std::span<const Handle> handles, const ArrayLayout& layout);

} // namespace jw::inline operations
