#pragma once

#include "game/solver/solver.h"

namespace jw::inline solver {

enum class Standing : std::uint8_t { Going, Arrived, Lost };

/// A RouteAim by handles: when a route has arrived, and when it no longer can.
struct Objective {
    Objective() = default;
    Objective(const Level& level, const RouteAim& aim);

    /// After the tick that the simulation has just played.
    Standing after(const Simulation& simulation) const;
    bool avoids(Handle object) const;
    bool leadsBack(Handle door) const;

    bool anyGoal = true;
    bool anyDoor = false;
    bool mayDie = false;
    Handles targets;  ///< All lists are in order.
    Handles waysBack; ///< Doors that do not count.
    Handles via;
    Handles avoided;
};

/// Whether a pickup or key is collected, or a switch is tripped.
bool isUsed(const Simulation& simulation, Handle handle);
/// Whether a zone's wires can bear on a route. Those of a false wall, which only show, hide, sound or look, cannot.
bool worksSomething(const Zone& zone);

} // namespace jw::inline solver
