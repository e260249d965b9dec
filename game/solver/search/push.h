#pragma once

#include "game/solver/search/follow.h"

namespace jw::inline solver {

/// Plays the next leg of the way to the estimate's shove, hopping over the crates on it, and then the shove itself.
/// The estimate must have a spot.
void playShove(Pilot& pilot, const SpotMap& map, const Estimate& estimate, std::span<const Crate> crates, bool gently);

} // namespace jw::inline solver
