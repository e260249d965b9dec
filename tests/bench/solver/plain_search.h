#pragma once

#include "game/level/level.h"

namespace jw::bench {

/// The baseline: A* over single ticks of the same simulation, with the same snapshots, on one thread. Its estimate is
/// the time to run straight to the goal. True if it wins within the time.
bool plainSearchWins(const Level& level, double seconds);

} // namespace jw::bench
