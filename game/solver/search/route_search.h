#pragma once

#include "game/solver/search/search_context.h"

namespace jw::inline solver {

/// findRoute() in a context that the survey goes on to use. The options' limits are the context's already.
Solution searchRoute(SearchContext& context, const RouteOptions& options);
/// The solution of a script, by a replay from tick 0 in a new simulation. It is found() only if that wins alive.
Solution verified(SearchContext& context, InputScript script, bool polish);
/// Fills Solution::jumps of a route that was found, unless the budget is spent first.
void measureJumps(SearchContext& context, Solution& route);

} // namespace jw::inline solver
