#pragma once

#include "game/sim/build/blueprint.h"
#include "game/sim/recording.h"

namespace jw::inline replay {

/// Where the player went in one playthrough.
struct Trail {
    std::vector<PlayerFrame> player; ///< By tick, from 0. Empty in a level without a player.
    std::vector<Event> events;       ///< Take-offs, landings, deaths and all others, in order.
    int ticks = 0;
    std::uint64_t hash = 0; ///< Of the last state.

    /// Adds the simulation's tick, which must be tick 0 or the one after the last. Leaves `hash` as it is.
    void extend(const Simulation& simulation);
    /// The first event of that type, or null.
    const Event* first(EventType type) const;
    /// The path as lines: a death ends one, and the respawn starts the next.
    std::vector<Points> lines() const;
    /// The ticks at which to draw a ghost: at most one every `interval`, and none on top of the one before.
    std::vector<int> ghostTicks(int interval = 20) const;
};

/// Plays the recording from tick 0. Fails with the level's first error, or when it is cancelled.
Result<Trail> computeTrail(const Level& level, const Recording& recording, const Cancelled& cancelled = {});
Result<Trail> computeTrail(const Blueprint& blueprint, const Recording& recording, const Cancelled& cancelled = {});

} // namespace jw::inline replay
