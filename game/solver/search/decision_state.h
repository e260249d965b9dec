#pragma once

#include "game/solver/search/milestones.h"
#include "game/solver/search/shoves.h"
#include "game/solver/search/worker.h"

namespace jw::inline solver {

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
    bool atLever = false;
    bool atEdge = false;   ///< One more tick of running leaves the ground.
    bool restless = false; ///< Something near is on the move, so waiting may help.
    bool hunted = false;   ///< An enemy is near.
    MilestonesPtr milestones;
    std::vector<Crate> crates{}; ///< The nearest few.
    std::uint64_t layout = 0;    ///< Digests where the crates close by and the wired movers are.
    std::uint64_t variant = 0;   ///< Digests, more finely, all else that might matter.
};

DecisionState decisionStateOf(const Worker& worker, const LevelFacts& facts, const MilestonesPtr& milestones);
/// How far a kinematic body is from where it is placed; nothing for anything else.
std::optional<Vec2> rideOffset(const LevelFacts& facts, const Simulation& simulation, Handle body);
/// The player's box.
Bounds bodyAt(const LevelFacts& facts, Vec2 feet);

} // namespace jw::inline solver
