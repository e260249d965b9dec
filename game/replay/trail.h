#pragma once

#include "game/session/visit.h"
#include "game/sim/recording.h"

namespace jw::inline replay {

/// Where the player went in one playthrough.
struct Trail {
    std::vector<PlayerFrame> player; ///< By tick, from 0. Empty in a level without a player.
    std::vector<Event> events;       ///< Take-offs, landings, deaths and all others, in order.
    /// In order. Empty in a trail within one level, which counts as lying in whichever level is asked about.
    std::vector<VisitPtr> visits;
    int ticks = 0;
    std::uint64_t hash = 0; ///< Of the last state.

    /// Within one level: adds the simulation's tick, which must be tick 0 or the one after the last.
    void extend(const Simulation& simulation);
    /// The same for a tick that ends in that visit, but without its events. Neither changes `hash`.
    void addTick(const VisitPtr& visit, const Simulation& simulation);
    /// Forgets all after that tick.
    void cutAfter(int tick);

    /// The place in `visits` of the one that the tick ends in.
    std::size_t visitAt(int tick) const;
    /// The one whose level has the event's object. There must be visits.
    const Visit& visitOf(const Event& event) const;
    /// Whether that tick ends in that level. An empty path stands for any.
    bool isIn(std::string_view path, int tick) const;
    std::span<const Event> eventsAt(int tick) const;
    /// Whether the player has come to its place at that tick by a door or a teleport.
    bool leapsAt(int tick) const;
    /// The first event of that type, or null.
    const Event* first(EventType type) const;
    /// The path as lines: a death, a door or a teleport ends one.
    std::vector<Points> lines() const;
    /// The ticks at which to draw a ghost: at most one every `interval`, and none on top of the one before.
    std::vector<int> ghostTicks(int interval = 20) const;
};

/// Plays the recording from the game's start. Fails with that level's first error, or when it is cancelled.
Result<Trail> computeTrail(const GameSource& game, const Recording& recording, const Cancelled& cancelled = {});
/// In one level, where the player's way ends at any door.
Result<Trail> computeTrail(const Level& level, const Recording& recording, const Cancelled& cancelled = {});
Result<Trail> computeTrail(const Blueprint& blueprint, const Recording& recording, const Cancelled& cancelled = {});

} // namespace jw::inline replay
