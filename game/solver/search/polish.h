#pragma once

#include "game/solver/search/worker.h"

namespace jw::inline solver {

/// A winning script without its detours, twitches and needless jumps, and with each jump moved to where it forgives
/// most. It wins too. The work is bounded by the script's length; if the budget is spent, less is done.
InputScript polished(Worker& worker, InputScript script);

/// Of each jump of a winning script. `trail` is the script's.
std::vector<JumpTightness> tightnessOf(Worker& worker, std::span<const Buttons> script, const Trail& trail);

} // namespace jw::inline solver
