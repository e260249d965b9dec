#pragma once

#include "game/project/game_source.h"
#include "game/solver/solver.h"

namespace jw::inline solver {

/// Enough for any level of the campaign many times over. The clock is only a guard.
inline constexpr SearchLimits repairLimits{.seconds = 60, .ticks = 3'000'000};

struct RunRepair {
    /// With new inputs and their trail, and all else as it was. It passes. Nothing if no such run was found.
    std::optional<Run> run;
    int firstChange = 0; ///< How many ticks of the inputs are as they were, from the start.
    Message message;     ///< What has changed, or why nothing has.
};

/// Searches from where a stored run goes wrong for a way back onto its trail, and on to what it expects. One that must
/// stay alive has to end where it did, and one that must die has to die on its trail. A run that passes stays as it is.
/// One that goes through a door is left alone.
/// Fails if the level or the run has an error, or when it is cancelled.
Result<RunRepair> repairRun(const Level& level, const Run& run, const SearchLimits& limits = repairLimits,
                            const Cancelled& cancelled = {});

/// Gives a whole game's run that must win a route found afresh, which may go another way, and to another goal.
/// Fails as proveGame() does.
Result<RunRepair> replaceRoute(const GameSource& game, const Run& run, const SearchLimits& limits,
                               const Cancelled& cancelled = {});

} // namespace jw::inline solver
