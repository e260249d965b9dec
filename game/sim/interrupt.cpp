#include "game/sim/interrupt.h"

namespace jw::inline sim {

Problem cancelledProblem() { return {.code = cancelledCode, .message = {JW_TEXT("The work was cancelled.")}}; }

} // namespace jw::inline sim
