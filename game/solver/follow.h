#pragma once

#include "game/solver/guide.h"
#include "game/solver/pilot.h"

namespace jw::solver {

enum class JumpStyle : std::uint8_t {
    Held,
    Tapped,
    Wary, ///< Held, and keeping clear of the ledge until the feet are over it.
};

/// Plays the next leg of the guide's way as a person would: goes to the take-off, waits for a mover, jumps, and steers
/// onto the landing. The estimate must have a spot.
void followGuide(Pilot& pilot, const SpotMap& map, const Estimate& estimate, JumpStyle style);

/// Which way the guide leads from here: -1 is left, 1 is right.
int guideDirection(const SpotMap& map, const Estimate& estimate, Vec2 feet);

} // namespace jw::solver
