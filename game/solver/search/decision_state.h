#pragma once

#include "game/solver/map/level_facts.h"
#include "game/solver/search/worker.h"

namespace jw::inline solver {

/// What the player has done to the level that bears on the way to the goal.
struct Milestones {
    Handles switched;  ///< The switches that have done their work, in order.
    Handles taken;     ///< The pickups that were collected while a goal needed more, in order.
    Handles fetched{}; ///< Those of LevelFacts::required that were collected, in order.
    int pickups = 0;
    std::uint64_t toggles = 0; ///< Digests the switches that were tripped an odd number of times.

    bool operator==(const Milestones&) const = default;
    /// Without the pickups.
    std::uint64_t mechanisms() const;
    std::uint64_t key() const;
};
using MilestonesPtr = std::shared_ptr<const Milestones>;

/// The milestones after the tick that the simulation has just played.
MilestonesPtr milestonesAfter(const MilestonesPtr& before, const LevelFacts& facts, const Simulation& simulation);

enum class Support : std::uint8_t { Ground, Ladder, Air };

/// A state at which the player has a choice, summed up so that like states can be told from new ones.
struct DecisionState {
    Worker::Key key = Worker::startKey;
    int tick = 0;
    Vec2 feet;
    Vec2 velocity;
    Support support = Support::Air;
    Handle ground = Handle::None;
    std::optional<Vec2> ride; ///< On a kinematic body: its offset from where it is placed.
    bool canJump = false;
    bool atLadder = false;
    bool atEdge = false;   ///< One more tick of running leaves the ground.
    bool restless = false; ///< Something near is on the move, so waiting may help.
    bool hunted = false;   ///< An enemy is near.
    MilestonesPtr milestones;
    std::uint64_t layout = 0;  ///< Digests where the crates close by and the wired movers are.
    std::uint64_t variant = 0; ///< Digests, more finely, all else that might matter.
};

DecisionState decisionStateOf(const Worker& worker, const LevelFacts& facts, MilestonesPtr milestones);
/// How far a kinematic body is from where it is placed; nothing for anything else.
std::optional<Vec2> rideOffset(const LevelFacts& facts, const Simulation& simulation, Handle body);
/// The player's box.
Bounds bodyAt(const LevelFacts& facts, Vec2 feet);

} // namespace jw::inline solver
