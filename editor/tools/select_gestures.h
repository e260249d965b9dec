#pragma once

#include "editor/tools/tool.h"

namespace jw {

/// Drags the selection. `onClick` is called instead if the pointer is released where it was pressed.
std::unique_ptr<Gesture> moveGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick);
/// Selects what a rubber band holds, or what it touches if it is drawn leftwards. Shift adds, and Ctrl takes away.
std::unique_ptr<Gesture> bandGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick);
/// With Shift, only the larger part of a move.
Vec2 lockedAxis(Vec2 offset, const Pointer& pointer);

} // namespace jw
