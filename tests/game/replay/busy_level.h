#pragma once

#include "game/sim/recording.h"
#include "tests/support/testing.h"

namespace jw::test {

/// A small walled level with joints, a trigger, a mover, enemies, a crumbling floor, pickups and a hazard.
Level busyLevel();
/// Seeded running, jumping, shooting and dragging.
Recording randomPlay(Random& random, int ticks, bool drags = true);
/// Of an unbroken run, by tick from 0.
std::vector<std::uint64_t> hashesOf(const Level& level, const Recording& recording);

} // namespace jw::test
