#pragma once

#include "game/sim/world.h"

/// The player's body hovers, so Box2D would let a sloped ceiling press it into the floor. Its stride is cut short
/// first.
namespace jw::inline sim {

struct CeilingStop {
    double shift = 0; ///< How far the player may move sideways in this tick.
    double speed = 0; ///< The ceiling's own, sideways.
};

/// Where a walk ends for want of headroom; nothing if all of it fits. `lift` is the part of the way's rise that comes
/// whether it walks or not. Loose bodies are no ceilings: they are pushed.
std::optional<CeilingStop> stopUnderCeiling(const World& world, Vec2 way, double lift);

} // namespace jw::inline sim
