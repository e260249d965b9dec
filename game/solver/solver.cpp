#include "game/solver/solver.h"

#include "game/solver/search/polish.h"
#include "game/solver/search/route_search.h"
#include "game/solver/search/search.h"

namespace jw::inline solver {

std::string_view searchEndName(SearchEnd end) {
    switch (end) {
    case SearchEnd::Finished: return "finished";
    case SearchEnd::OutOfMoves: return "out-of-moves";
    case SearchEnd::OutOfTicks:
    case SearchEnd::OutOfTime: return "out-of-time";
    case SearchEnd::OutOfMemory: return "out-of-memory";
    case SearchEnd::Cancelled: return "cancelled";
    case SearchEnd::NoPlayer: return "no-player";
    case SearchEnd::NoGoal: return "no-goal";
    }
    return {};
}

const char* searchEndWords(SearchEnd end) {
    switch (end) {
    case SearchEnd::Finished: return JW_TEXT("A route was found, and it wins when it is replayed from the start.");
    case SearchEnd::OutOfMoves: return JW_TEXT("No route found: the search ran out of moves to try.");
    case SearchEnd::OutOfTicks:
    case SearchEnd::OutOfTime: return JW_TEXT("No route found: the search ran out of time.");
    case SearchEnd::OutOfMemory: return JW_TEXT("No route found: the search ran out of memory.");
    case SearchEnd::Cancelled: return JW_TEXT("The search was stopped.");
    case SearchEnd::NoPlayer: return JW_TEXT("No route found: the level has no player.");
    case SearchEnd::NoGoal: return JW_TEXT("No route found: the level has no goal.");
    }
    return "";
}

namespace {

Solution replayedFromStart(const Blueprint& blueprint, InputScript script, const Cancelled& cancelled) {
    Solution solution;
    Result<Trail> trail = computeTrail(blueprint, recordingOf(script), cancelled);
    if (!trail)
        return solution;
    const Event* win = trail->first(EventType::Won);
    if (win && win->tick < trail->ticks) {
        script.resize(static_cast<std::size_t>(win->tick));
        return replayedFromStart(blueprint, std::move(script), cancelled);
    }
    solution.end = win && !trail->first(EventType::Death) ? SearchEnd::Finished : SearchEnd::OutOfMoves;
    solution.progress = {.furthest = trail->player.back().position, .share = 1};
    solution.input = std::move(script);
    solution.trail = std::move(*trail);
    return solution;
}

} // namespace

Solution verified(SearchContext& context, InputScript script, bool polish) {
    if (polish)
        script = polished(context.worker(), std::move(script));
    return replayedFromStart(context.blueprint(), std::move(script), context.budget().cancelled());
}

void measureJumps(SearchContext& context, Solution& route) {
    route.jumps = tightnessOf(context.worker(), route.input, route.trail);
    // What was measured as the time ran out would look frame-perfect.
    if (context.budget().expired())
        route.jumps.clear();
}

namespace {

Solution searchAnew(SearchContext& context, const RouteOptions& options, const Solution* previous) {
    Search search(context, {});
    if (options.onProgress)
        search.onPulse = [&] { options.onProgress(search.progress()); };
    if (previous) {
        search.tree().setEarlierRoute(*previous);
        search.seed(previous->input);
    }
    // A repair has the old route's states to start from, and widens into a whole search by itself.
    constexpr std::int64_t repairTicks = 20'000;
    SearchEnd end = previous ? search.run(previous->trail.ticks + repairTicks) : SearchEnd::OutOfMoves;
    const bool repaired = previous && end == SearchEnd::Finished;
    if (end == SearchEnd::OutOfMoves)
        end = search.run();

    const bool found = end == SearchEnd::Finished;
    Solution solution = verified(context, found ? search.answer() : search.tree().furthest().inputsFromStart(),
                                 found && options.polish);
    solution.source = repaired ? RouteSource::Repaired : RouteSource::Searched;
    if (!found) {
        solution.end = end;
        solution.progress = search.progress();
    }
    solution.progress.ticks = search.progress().ticks;
    return solution;
}

const Solution* earlierRoute(const RouteOptions& options) {
    return options.previous && options.previous->found() ? options.previous.get() : nullptr;
}

Solution replayedAgain(const Blueprint& blueprint, const Solution& previous, const Budget& budget) {
    Solution solution = replayedFromStart(blueprint, previous.input, budget.cancelled());
    solution.source = RouteSource::Replayed;
    return solution;
}

/// `replayed` is what the earlier route now comes to, if that is known already.
Solution searchAfter(SearchContext& context, const RouteOptions& options, std::optional<Solution> replayed) {
    if (context.facts().goals.empty())
        return {.end = SearchEnd::NoGoal};
    const Solution* previous = earlierRoute(options);
    if (previous && !replayed)
        replayed = replayedAgain(context.blueprint(), *previous, context.budget());
    Solution solution = std::move(replayed).value_or(Solution{});
    if (!solution.found())
        solution = searchAnew(context, options, previous);
    if (solution.found() && options.polish)
        measureJumps(context, solution);
    if (context.budget().reason() == SearchEnd::Cancelled)
        solution = {.progress = solution.progress};
    solution.progress.seconds = context.budget().seconds();
    return solution;
}

} // namespace

Solution searchRoute(SearchContext& context, const RouteOptions& options) { return searchAfter(context, options, {}); }

Result<Solution> findRoute(const Level& level, const RouteOptions& options, const Cancelled& cancelled) {
    const Budget budget(options.limits, cancelled);
    std::optional<Solution> replayed;
    if (const Solution* previous = earlierRoute(options); previous && options.onReplayed) {
        if (const Result<Blueprint> blueprint = Blueprint::of(level, budget.asCancelled()))
            replayed = replayedAgain(*blueprint, *previous, budget);
        if (replayed && replayed->found())
            options.onReplayed(*replayed);
    }
    Result<SearchContext::Opening> opening = SearchContext::open(level, options.limits, budget);
    if (!opening)
        return opening.problem();
    if (const Solution* ended = std::get_if<Solution>(&*opening))
        return replayed && replayed->found() && ended->end != SearchEnd::Cancelled ? *replayed : *ended;
    return searchAfter(*std::get<0>(*opening), options, std::move(replayed));
}

} // namespace jw::inline solver
