#pragma once

#include "game/sim/world.h"

/// Ground is found by geometry, since contacts come a tick late and flicker at seams.
namespace jw::inline sim {

/// The rise over run of the steepest ground: 50 degrees.
inline constexpr double steepestGround = 1.192;

/// Where a walking player stood as the tick began.
struct Foothold {
    Vec2 feet;
    double slope = 0;
};

struct GroundSearch {
    Vec2 feet;              ///< Now.
    bool ahead = false;     ///< Looks at the end of the coming tick.
    double shift = 0;       ///< How far the feet move sideways until then.
    double lowest = 0;      ///< Ground below this height is of no use.
    double reach = 0;       ///< How far above the feet solid ground may now be.
    double oneWayReach = 0; ///< The same for a one-way shape; negative to pass through them.
    /// With this, a face that the foot comes onto is judged by its lip alone, and not by how long the stride was.
    std::optional<Foothold> walkedFrom{};
};

struct GroundScan {
    Footing footing;             ///< The highest ground under the feet; without a fixture if there is none.
    std::optional<double> lip{}; ///< The height of one that the foot steps onto.
    /// The shift that brings it up against a loose body which is too high to step onto, but so low that Box2D would
    /// lift a player who ran into it.
    std::optional<double> shiftToObstacle{};
};

GroundScan scanGround(World& world, const GroundSearch& search);
inline Footing findGround(World& world, const GroundSearch& search) { return scanGround(world, search).footing; }
/// Whether the player's contact is with the side of a lip that it is about to step onto.
bool isSteppedOver(World& world, const b2Contact& contact);
/// How fast a point of a body moves over the coming tick; along the chord, if the body turns.
Vec2 pointVelocity(const b2Body& body, Vec2 point);
/// Whether the player and its shots collide with it, which its filter may forbid.
bool stopsHero(const b2Fixture& fixture);

} // namespace jw::inline sim
