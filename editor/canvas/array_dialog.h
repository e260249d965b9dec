#pragma once

#include "editor/tools/tool.h"

class QWidget;

namespace jw::inline canvas {

/// Asks how to repeat the selection, showing the result on the canvas as it goes.
void askForArray(const ToolContext& context, QWidget* parent);

} // namespace jw::inline canvas
