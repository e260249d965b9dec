#pragma once

#include "game/solver/search/polish.h"
#include "game/solver/search/search_context.h"

namespace jw::inline solver {

/// findRoute() in a context that the survey goes on to use. The options' limits and aim are the context's already.
Solution searchRoute(SearchContext& context, const RouteOptions& options);
/// The solution of a script, by a replay from tick 0 in a new simulation. It is found() only if that meets the
/// objective. With `polish` it is tidied first, and its jumps are measured, unless the budget is spent.
Solution verified(SearchContext& context, InputScript script, bool polish, Polishing first = Polishing::Hopeful);

} // namespace jw::inline solver
