#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"

namespace jw::inline playtest {

class Attempts;

/// Adds playing, time travel, stored runs, the jump arcs, Settle, proving, publishing and players' attempts, which it
/// gives for the window to open files in. Call it after addCanvasFeatures().
Attempts& addPlaytest(Workbench& workbench, Canvas& canvas);

} // namespace jw::inline playtest
