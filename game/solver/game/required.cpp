#include "game/solver/game/required.h"

#include <algorithm>

namespace jw::inline solver {

Handles requiredObjects(const Level& level) {
    Handles required;
    std::ranges::copy_if(level.handles(), std::back_inserter(required),
                         [&](Handle handle) { return level[handle].extras->required; });
    return required;
}

Result<RequiredVerdict> checkRequired(const GameSource& game, const GameObject& object, RouteCache& cache,
                                      const SearchLimits& limits) {
    const Result<ShortCut> cut = findShortCut(game, {.limits = limits, .without = {object}, .cache = &cache});
    if (!cut)
        return cut.problem();
    if (cut->alive.found())
        return RequiredVerdict{true,
                               {JW_TEXT("It is required, but this input wins without it: %1"),
                                {formatInputScript(inputOf(cut->alive.route))}}};
    if (cut->dying && cut->dying->found())
        return RequiredVerdict{false,
                               {JW_TEXT("Only a route with a death was found to skip it: %1"),
                                {formatInputScript(inputOf(cut->dying->route))}}};
    return RequiredVerdict{false,
                           {cut->alive.explored == SearchEnd::Finished
                                ? JW_TEXT("No route that skips it was found: the search ran out of moves.")
                                : JW_TEXT("No route that skips it was found before the search met its limits.")}};
}

} // namespace jw::inline solver
