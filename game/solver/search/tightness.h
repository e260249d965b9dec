#pragma once

#include "game/solver/search/worker.h"

namespace jw::inline solver {

/// The script with the press of jump that starts at `press` moved by so many ticks. Nothing if it would run into
/// another press, or off the start.
std::optional<InputScript> withJumpMoved(std::span<const Buttons> script, int press, int by);

/// A press of jump, and the flight that it belongs to.
struct RouteJump {
    int press = 0; ///< The index of the first input with the button down.
    JumpTightness tightness;
};

/// The first jump of a route that takes off at `from` or later, with no slack measured yet.
std::optional<RouteJump> nextJump(std::span<const Buttons> script, std::span<const Moment> moments, int from);
/// Measures by how many ticks the jump may be pressed sooner or later, all else staying, and land in the same place.
/// The slack that it has already is known to do.
void measureSlack(Worker& worker, std::span<const Buttons> script, std::span<const Moment> moments, RouteJump& jump);
/// Of each jump of a route.
std::vector<JumpTightness> tightnessOf(Worker& worker, std::span<const Buttons> script);

} // namespace jw::inline solver
