#pragma once

#include "game/sim/world.h"

namespace jw::inline sim {

inline constexpr Vec2 turretShotSize{2 * turretShotRadius, 2 * turretShotRadius};

struct RayHit {
    b2Fixture* fixture = nullptr;
    double share = 1; ///< Of the way.
};

/// The first thing that stops a shot on that way. A shot is traced as a ray, so it passes through nothing at any speed.
RayHit castShot(World& world, const Sweep& flight);

} // namespace jw::inline sim
