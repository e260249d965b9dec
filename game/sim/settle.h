#pragma once

#include "game/base/cancelled.h"
#include "game/level/problem.h"

namespace jw::inline sim {

/// Lets the dynamic bodies among `handles` fall, with all else held still, until they rest or 20 s of play have passed.
/// The edit puts them, and what rides on them, where they ended; one that fell out of the level stays where it was.
/// Fails with the level's first error. A cancel makes the edit empty.
Result<Edit> settle(const Level& level, std::span<const Handle> handles, const Cancelled& cancelled = {});

} // namespace jw::inline sim
