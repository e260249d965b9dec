#include "game/solver/solver.h"

#include "game/solver/search/route_search.h"
#include "game/solver/search/search.h"
#include "game/solver/search/tightness.h"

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

/// Ends where the objective is met.
Solution replayedFromStart(const Blueprint& blueprint, const Arrival& arrival, const Objective& objective,
                           InputScript script, const Cancelled& cancelled) {
    Result<Simulation> simulation = Simulation::create(blueprint, {.cancelled = cancelled, .arrival = arrival});
    if (!simulation || !simulation->player())
        return {};
    Solution solution{.input = std::move(script)};
    solution.trail.player.reserve(solution.input.size() + 1);
    solution.trail.extend(*simulation);
    Standing standing = Standing::Going;
    for (auto buttons = solution.input.begin(); buttons != solution.input.end() && standing != Standing::Arrived;
         ++buttons) {
        if (cancelled())
            return {};
        simulation->tick(*buttons);
        solution.trail.extend(*simulation);
        standing = standing == Standing::Going ? objective.after(*simulation) : standing;
    }
    solution.input.resize(static_cast<std::size_t>(solution.trail.ticks));
    solution.trail.hash = simulation->hash();
    solution.end = standing == Standing::Arrived ? SearchEnd::Finished : SearchEnd::OutOfMoves;
    solution.progress = {.furthest = solution.trail.player.back().position, .share = 1};
    return solution;
}

/// Whether they take off as in the trail.
bool areJumpsOf(const std::vector<JumpTightness>& jumps, const Trail& trail) {
    std::vector<int> takeOffs;
    for (const Event& event : trail.events)
        if (event.type == EventType::Jump)
            takeOffs.push_back(event.tick);
    return std::ranges::equal(jumps, takeOffs, {}, &JumpTightness::takeOff) &&
           std::ranges::all_of(jumps, [&](const JumpTightness& jump) { return jump.landing <= trail.ticks; });
}

void setJumps(SearchContext& context, Solution& route, std::vector<JumpTightness> known = {}) {
    route.jumps = areJumpsOf(known, route.trail) ? std::move(known) : tightnessOf(context.worker(), route.input);
    // What was measured as the time ran out would look frame-perfect.
    if (context.budget().expired())
        route.jumps.clear();
}

} // namespace

Solution verified(SearchContext& context, InputScript script, bool polish, Polishing first) {
    const auto replayed = [&](InputScript inputs) {
        return replayedFromStart(context.blueprint(), context.arrival(), context.facts().objective, std::move(inputs),
                                 context.budget().cancelled());
    };
    if (polish)
        for (const Polishing polishing : {first, Polishing::Sure}) {
            Polished tidy = polished(context.worker(), script, polishing);
            if (Solution route = replayed(std::move(tidy.script)); route.found()) {
                setJumps(context, route, std::move(tidy.jumps));
                return route;
            }
        }
    return replayed(std::move(script));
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
                                 found && options.polish, search.wasPlanned() ? Polishing::Light : Polishing::Hopeful);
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

Solution replayedAgain(const Blueprint& blueprint, const RouteAim& aim, const Solution& previous,
                       const Budget& budget) {
    Solution solution =
        replayedFromStart(blueprint, aim.arrival, {blueprint.level(), aim}, previous.input, budget.cancelled());
    solution.source = RouteSource::Replayed;
    return solution;
}

/// `replayed` is what the earlier route now comes to, if that is known already.
Solution searchAfter(SearchContext& context, const RouteOptions& options, std::optional<Solution> replayed) {
    if (context.facts().ends.empty())
        return {.end = SearchEnd::NoGoal};
    const Solution* previous = earlierRoute(options);
    if (previous && !replayed)
        replayed = replayedAgain(context.blueprint(), options.aim, *previous, context.budget());
    Solution solution = std::move(replayed).value_or(Solution{});
    if (!solution.found())
        solution = searchAnew(context, options, previous);
    else if (options.polish)
        setJumps(context, solution);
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
    if (const Solution* previous = earlierRoute(options); previous && (options.onReplayed || !options.polish)) {
        if (const Result<Blueprint> blueprint = Blueprint::of(level, budget.asCancelled()))
            replayed = replayedAgain(*blueprint, options.aim, *previous, budget);
        if (replayed && replayed->found() && options.onReplayed)
            options.onReplayed(*replayed);
        if (replayed && replayed->found() && !options.polish)
            return *replayed;
    }
    Result<SearchContext::Opening> opening = SearchContext::open(level, options.limits, budget, options.aim);
    if (!opening)
        return opening.problem();
    if (const Solution* ended = std::get_if<Solution>(&*opening))
        return replayed && replayed->found() && ended->end != SearchEnd::Cancelled ? *replayed : *ended;
    return searchAfter(*std::get<0>(*opening), options, std::move(replayed));
}

} // namespace jw::inline solver
