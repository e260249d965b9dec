#pragma once

#include "game/solver/map/level_facts.h"

#include <algorithm>

namespace jw::inline solver {

/// What the player has done to the level that bears on the way to the goal. All lists are in the order of handles.
struct Milestones {
    /// A counter that has counted so many signals, or a delay or timer that is running.
    struct Charge {
        Handle gate = Handle::None;
        int count = 0;
        bool operator==(const Charge&) const = default;
    };

    Handles switched{}; ///< The switches that have done their work.
    Handles taken{};    ///< The pickups that were collected while a goal needed more.
    int pickups = 0;
    std::uint64_t toggles = 0; ///< Digests the switches that were tripped an odd number of times.

    // These are read off the simulation.
    Handles fetched{}; ///< Those of Objective::via that are used.
    Handles gone{};    ///< Of LevelFacts::switchables.
    Handles started{}; ///< Of LevelFacts::waiting.
    Handles on{};      ///< Of LevelFacts::signals.
    std::vector<Charge> charges{};
    Abilities abilities{};
    std::array<int, keyColourCount> keys{};
    int checkpoint = -1; ///< Only where the player may die.

    bool operator==(const Milestones&) const = default;
    /// Whether a delay or a timer is running.
    bool isTicking() const { return std::ranges::find(charges, 0, &Charge::count) != charges.end(); }
    /// Without the pickups.
    std::uint64_t mechanisms() const;
    std::uint64_t key() const;
    /// About what it takes from the heap.
    std::size_t bytes() const;
};
using MilestonesPtr = std::shared_ptr<const Milestones>;

inline bool isAmong(const Handles& sorted, Handle handle) { return std::ranges::binary_search(sorted, handle); }

/// As far as a simulation shows them without its past: at tick 0, or after a death has reset it.
MilestonesPtr milestonesOf(const LevelFacts& facts, const Simulation& simulation);
/// With the events of the tick that the simulation has just played.
MilestonesPtr withEvents(const MilestonesPtr& before, const LevelFacts& facts, const Simulation& simulation);
/// With what is read off the simulation brought up to date.
MilestonesPtr withReadings(const MilestonesPtr& before, const LevelFacts& facts, const Simulation& simulation);

} // namespace jw::inline solver
