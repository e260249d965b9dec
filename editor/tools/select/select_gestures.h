#pragma once

#include "editor/tools/tool.h"

namespace jw::inline tools {

/// Drags the selection. `onClick` is called instead if the pointer is released where it was pressed.
std::unique_ptr<Gesture> moveGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick);
/// Selects what a rubber band holds, or what it touches if it is drawn leftwards. Shift adds, and Ctrl takes away.
std::unique_ptr<Gesture> bandGesture(const ToolContext& context, Vec2 pressed, std::function<void()> onClick);

} // namespace jw::inline tools
