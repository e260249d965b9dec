#pragma once

#include "game/solver/game/game_proof.h"

namespace jw::inline solver {

/// For each object. The ticks make the verdict the same on every machine; the clock is only a guard.
inline constexpr SearchLimits requiredLimits{.seconds = 120, .ticks = 1'500'000};

struct RequiredVerdict {
    bool skipped = false; ///< By a route without a death.
    Message message;      ///< With the input that skips it, with or without a death, or how the search ended.
};

/// The objects that are marked as required, in the order of the file.
Handles requiredObjects(const Level& level);
/// Searches for a win that skips the object. Fails as proveGame() does.
Result<RequiredVerdict> checkRequired(const GameSource& game, const GameObject& object, RouteCache& cache,
                                      const SearchLimits& limits = requiredLimits);

} // namespace jw::inline solver
