#pragma once

#include "game/base/cancelled.h"
#include "game/level/problem.h"

namespace jw::inline sim {

/// The order in which Box2D is given things, on which its results depend. It follows from physical content alone, with
/// the id as the last resort, so the order of the file, layers, groups, names and looks do not change play.
struct CreationOrder {
    Handles bodies; ///< Static ones first. A body's shapes follow in its own order.
    Handles joints; ///< Gears last.
    Handles actors; ///< Enemies, snakes, walkers and turrets.
    Handles zones;
    Handles grounds; ///< Terrain and solid tile layers, which are made before any body.
    Handles gates;   ///< Of logic.
};
CreationOrder creationOrder(const Level& level);
/// After an interrupt the order is of no use.
CreationOrder creationOrder(const Level& level, Interrupt& interrupt);

} // namespace jw::inline sim
