#pragma once

#include "game/solver/search/heuristic.h"
#include "game/solver/search/pilot.h"

namespace jw::inline solver {

enum class JumpStyle : std::uint8_t {
    Held,
    Tapped,
    Wary, ///< Held, and keeping clear of the ledge until the feet are over it.
};

/// The part of the way up to the next jump, or as much of it as one move should take.
struct Leg {
    int from = -1; ///< Where the walk, climb or ride ends.
    int to = -1;   ///< Where the jump that follows lands; -1 if none does.
    bool ends = false;
    Handle touch = Handle::None; ///< What it ends at: the way's destination, or a teleport.
};
/// The estimate must have a spot.
Leg nextLeg(const SpotMap& map, const Estimate& estimate, double longestWalk);

/// Plays the next leg of the heuristic's way as a person would: goes to the take-off, waits for a mover, jumps, and
/// steers onto the landing. The estimate must have a spot.
void followHeuristic(Pilot& pilot, const SpotMap& map, const Estimate& estimate, JumpStyle style);

/// Which way the heuristic leads from here: -1 is left, 1 is right.
int heuristicDirection(const SpotMap& map, const Estimate& estimate, Vec2 feet);

} // namespace jw::inline solver
