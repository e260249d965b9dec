#include "game/solver/why/why.h"

#include "game/solver/survey/sweep.h"
#include "game/solver/why/explainer.h"

namespace jw::inline solver {

Result<Why> explainNoRoute(const Level& level, const WhyOptions& options, const Cancelled& cancelled) {
    Budget budget(options.limits, cancelled);
    Result<SearchContext::Opening> opening = SearchContext::open(level, options.limits, budget, options.aim);
    if (!opening)
        return opening.problem();
    if (std::holds_alternative<Solution>(*opening))
        return Why{};
    SearchContext& context = *std::get<0>(*opening);
    const LevelFacts& facts = context.facts();
    Sweep sweep(context);
    // The reasoning needs some of the time.
    budget.setLimits(budget.seconds() + 0.6 * (options.limits.seconds - budget.seconds()), options.limits.ticks);
    Handles wanted = switchesOf(facts);
    if (facts.pickupsNeeded > 0)
        wanted.insert(wanted.end(), facts.pickups.begin(), facts.pickups.end());
    sweep.cover(options.furthest, wanted);
    budget.setLimits(options.limits.seconds, options.limits.ticks);
    if (budget.expired())
        return Why{};
    return Explainer(context, sweep.log(), options.furthest, options.elsewhere)
        .explain(options.targets.empty() ? facts.ends : options.targets);
}

SearchLimits limitsForWhy(SearchLimits search) {
    const SearchLimits most = WhyOptions{}.limits;
    search.seconds = std::min(search.seconds / 5, most.seconds);
    search.ticks = std::min(search.ticks / 5, most.ticks);
    search.patience = most.patience;
    return search;
}

} // namespace jw::inline solver
