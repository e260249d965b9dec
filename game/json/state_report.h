#pragma once

#include "game/sim/simulation.h"

namespace jw::inline json {

/// The object that `simulate` prints, on one line: the state now, with the events that led to it.
std::string stateReport(const Simulation& simulation, std::span<const Event> events);

} // namespace jw::inline json
