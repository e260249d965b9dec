#pragma once

#include "editor/tools/tool.h"
#include "game/level/edits/edit_builder.h"

namespace jw::inline tools {

/// What a drag between two snapped points makes of the level as it was at the press.
struct DragEdit {
    const char* step = "";       ///< Names the undo step; a JW_TEXT.
    const char* hint = "";       ///< What letting go does; a JW_TEXT.
    bool locksDirection = false; ///< With Shift.
    /// Returns a figure to show, if any.
    std::function<QString(EditBuilder&, Vec2 from, Vec2 to)> build;
    /// Called after a drag that has changed the level.
    std::function<void()> done{};
};

/// A click does nothing.
std::unique_ptr<Gesture> sweepGesture(const ToolContext& context, const Pointer& pressed, DragEdit sweep);

/// The upright box with those two corners.
Bounds boxBetween(Vec2 a, Vec2 b);

} // namespace jw::inline tools
