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

/// The jumps of a winning script, with no slack measured yet.
std::vector<RouteJump> jumpsOf(std::span<const Buttons> script, const Trail& trail);
/// Measures by how many ticks the jump may be pressed sooner or later, all else staying, and land in the same place.
void measureSlack(Worker& worker, std::span<const Buttons> script, const Trail& trail, RouteJump& jump);

} // namespace jw::inline solver
