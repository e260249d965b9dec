#pragma once

#include "editor/operations/wiring.h"
#include "editor/tools/tool.h"

class QMenu;

namespace jw::inline canvas {

/// What can be done to one wire: another action, a further one, a gate in between, another target, or removing it.
void fillWireMenu(QMenu& menu, const ToolContext& context, WireRef wire);

} // namespace jw::inline canvas
