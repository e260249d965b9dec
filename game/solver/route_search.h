#pragma once

#include "game/solver/workshop.h"

namespace jw::solver {

/// findRoute() in a workshop that the survey goes on to use. The options' limits are the workshop's already.
Solution searchRoute(Workshop& workshop, const RouteOptions& options);
/// The solution of a script, by a replay from tick 0 in a new simulation. It is found() only if that wins alive.
Solution verified(Workshop& workshop, InputScript script, bool polish);
/// Fills Solution::jumps of a route that was found, unless the watch expires first.
void measureJumps(Workshop& workshop, Solution& route);

} // namespace jw::solver
