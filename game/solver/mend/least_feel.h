#pragma once

#include "game/solver/solver.h"

namespace jw::inline solver {

/// A change to the player's feel alone, with which a level can be won.
struct StrongerFeel {
    std::vector<Message> words; ///< A sentence for each value that rises.
    Edit edit;
    Solution route; ///< Meets the aim in the level with the edit.
};

struct FeelSearch {
    /// Finished if there is a feel, or the level needs none. Otherwise OutOfMoves, or the limit that was met.
    SearchEnd end = SearchEnd::Cancelled;
    std::optional<StrongerFeel> feel{};
};

/// The smallest rise of the jump's height and the run's speed, in steps of 5%, with which a short search finds a route.
/// An air jump comes before a rise of more than a half, and neither value is more than trebled. Blocks until it ends.
/// Fails only with the level's first error.
Result<FeelSearch> findLeastFeel(const Level& level, const SearchLimits& limits = {}, const RouteAim& aim = {},
                                 const Cancelled& cancelled = {});

} // namespace jw::inline solver
