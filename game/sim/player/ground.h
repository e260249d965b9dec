#pragma once

#include "game/sim/world.h"

/// Ground is found by geometry, since contacts come a tick late and flicker at seams.
namespace jw::inline sim {

/// The rise over run of the steepest ground: 50 degrees.
inline constexpr double steepestGround = 1.192;

struct GroundSearch {
    Vec2 feet;              ///< Now.
    bool ahead = false;     ///< Looks at the end of the coming tick.
    double shift = 0;       ///< How far the feet move sideways until then.
    double lowest = 0;      ///< Ground below this height is of no use.
    double reach = 0;       ///< How far above the feet solid ground may now be.
    double oneWayReach = 0; ///< The same for a one-way shape; negative to pass through them.
};

/// The highest ground under the player's feet; without a fixture if there is none.
Footing findGround(World& world, const GroundSearch& search);
/// How fast a point of a body moves over the coming tick; along the chord, if the body turns.
Vec2 pointVelocity(const b2Body& body, Vec2 point);
/// Whether the player and its shots collide with it, which its filter may forbid.
bool stopsHero(const b2Fixture& fixture);

} // namespace jw::inline sim
