#pragma once

#include "game/sim/recording.h"
#include "tests/support/testing.h"

namespace jw::test {

/// The root's attributes for a seeded yard.
inline constexpr std::string_view yardSettings = R"(left="-10" right="50" bottom="-40")";

/// A walled yard on a floor 2 km long, with the player and some of everything that moves: heaps, machines, platforms,
/// zones, logic and things to die of. Nothing leaves it.
std::string seededYard(Random& random);
/// One piece of such a yard, a few metres across, that stands on `at`. Its ids begin with `prefix`. It may be joined or
/// wired to the yard's floor.
std::string seededPiece(Random& random, Vec2 at, const std::string& prefix);
/// Mostly to the right, with jumps, dashes, shots and drags of the mouse.
Recording seededPlay(Random& random, int ticks);

} // namespace jw::test
