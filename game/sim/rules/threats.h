#pragma once

#include "game/sim/world.h"

/// What could hurt a player who stood somewhere, as convex shapes in the world.
namespace jw::inline sim {

struct Convex {
    Points corners;    ///< A polygon, the two ends of an edge, or a circle's centre.
    double radius = 0; ///< Of a circle.

    static Convex of(const b2Shape& shape, int child, const b2Transform& transform);
    Bounds bounds() const;
    /// The part of it between two upright lines; empty if there is none.
    Bounds between(double left, double right) const;
};

struct Threat {
    Convex shape;
    Bounds bounds;
    int carrier = noPart; ///< What it moves with.
    bool present = false; ///< Otherwise it is where a mover will be within the next ten seconds.
};

/// Hazards, foes and turrets' shots, and the ways that they and platforms are about to go, as far as they meet the
/// area.
std::vector<Threat> threatsIn(World& world, const Bounds& area);

} // namespace jw::inline sim
