#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"

class QWidget;

namespace jw::inline playtest {

class Prover;

/// Adds Mend and Difficulty: their actions, panel and marks on the canvas. The Prove menu's actions come first.
/// Gives the strip of mends, to go under the canvas.
[[nodiscard]] QWidget* addAdvice(Workbench& workbench, Canvas& canvas, Prover& prover);

} // namespace jw::inline playtest
