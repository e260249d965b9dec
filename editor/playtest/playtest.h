#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"

namespace jw::inline playtest {

/// Adds playing, time travel, stored runs, the jump arcs, Settle and proving. Call it after addCanvasFeatures().
void addPlaytest(Workbench& workbench, Canvas& canvas);

} // namespace jw::inline playtest
