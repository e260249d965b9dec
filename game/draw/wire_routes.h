#pragma once

#include "game/level/level.h"

/// The way that a wire takes, on the canvas and in a playtest alike.
namespace jw::inline draw {

/// Where wires leave an object: a logic gate's right pin, or a zone's centre.
Vec2 wireStart(const Level& level, const Object& sender);
/// Where a wire meets its target: a logic gate's left pin, or its underside for a reset; else the middle of the target
/// and of all that it holds.
Vec2 wireEnd(const Level& level, Handle target, WireAction action);

struct WireRoute {
    std::size_t index = 0; ///< Among its sender's wires.
    Handle target = Handle::None;
    Points points; ///< A curve from the sender to the target.

    /// Where its label goes.
    Vec2 middle() const { return points[points.size() / 2]; }
};
/// Of each of its wires whose target exists. Those to one target bow apart.
std::vector<WireRoute> wireRoutes(const Level& level, const Object& sender);

} // namespace jw::inline draw
