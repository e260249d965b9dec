#pragma once

#include "game/solver/search/worker.h"

namespace jw::inline solver {

struct Polished {
    InputScript script;
    std::vector<JumpTightness> jumps;
};

enum class Polishing : std::uint8_t {
    /// Keeps a change as soon as the player is back on its old track. The result nearly always arrives, but only a
    /// replay can tell.
    Hopeful,
    Light, ///< The same for a route of planned moves, whose pauses and jumps are all there for a reason.
    Sure,  ///< Plays each change on to the end.
};

/// A route without its detours, twitches and needless jumps, and with each jump moved to where it forgives most. The
/// work is bounded by the script's length; if the budget is spent, less is done, and the jumps mean nothing.
Polished polished(Worker& worker, InputScript script, Polishing polishing);

} // namespace jw::inline solver
