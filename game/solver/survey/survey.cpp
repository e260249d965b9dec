#include "game/solver/survey/survey.h"

#include "game/level/properties/values.h"
#include "game/solver/search/route_search.h"
#include "game/solver/search/search.h"
#include "game/solver/survey/survey_log.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline solver {
namespace {

/// Sweeps the level with plain moves, then sends a guided search after each thing that the sweep missed, and sweeps on
/// from wherever that gets to.
class Surveyor {
public:
    Surveyor(SearchContext& context, const SurveyOptions& options, Solution route)
        : context_(context), options_(options), map_(context.map()), log_(context.facts(), map_, context.budget()),
          sweep_(context, {Aim::Kind::Everywhere}), survey_{.route = std::move(route)} {
        sweep_.onOutcome = [this](const Node& from, const Outcome& outcome) {
            log_.note(from, outcome);
            if (outcome.won && !outcome.died && win_.empty()) {
                win_ = from.inputsFromStart();
                win_.insert(win_.end(), outcome.inputs.begin(), outcome.inputs.end());
            }
            return false;
        };
        sweep_.onPulse = [this] { publish(); };
    }

    Survey run() {
        sweepFrom(survey_.route.input);
        const LevelFacts& facts = context_.facts();
        Handles zones = facts.pickups;
        zones.insert(zones.end(), facts.checkpoints.begin(), facts.checkpoints.end());
        zones.insert(zones.end(), facts.goals.begin(), facts.goals.end());
        facts.level.sortByRank(zones);

        visitMissedSurfaces();
        for (const Handle zone : zones)
            if (!log_.reached(zone) && !end_ && seek({Aim::Kind::Zone, zone}, facts.level[zone].position, zoneTicks))
                visitMissedSurfaces();
        if (!facts.goals.empty())
            findTraps();

        for (const Handle zone : zones) {
            if (log_.reached(zone))
                continue;
            // Past the limits, finding the nearest place for each of a great many zones would itself take too long.
            const bool brief = (end_ || context_.budget().expired()) && survey_.unreached.size() >= 20;
            const Node& near = brief ? sweep_.tree().nodes().front() : nearestTo(facts.level[zone].position);
            survey_.unreached.push_back({zone, bodyAt(facts, near.state.feet).centre(), near.inputsFromStart()});
        }
        if (!survey_.route.found() && !win_.empty())
            if (Solution route = verified(context_, win_, true); route.found())
                survey_.route = std::move(route);
        survey_.surfaces = log_.surfaces();
        survey_.end = end_.value_or(SearchEnd::Finished);
        return std::move(survey_);
    }

private:
    static constexpr std::int64_t surfaceTicks = 3'000;
    static constexpr std::int64_t zoneTicks = 40'000;
    static constexpr std::int64_t escapeTicks = 40'000;

    /// Notes a limit that ends the whole survey.
    SearchEnd checked(SearchEnd end) {
        if (end != SearchEnd::Finished && end != SearchEnd::OutOfMoves)
            end_ = end;
        return end;
    }

    void publish() {
        if (!options_.onPartial || context_.budget().seconds() - published_ < 0.25)
            return;
        published_ = context_.budget().seconds();
        survey_.surfaces = log_.surfaces();
        options_.onPartial(survey_);
    }

    void sweepFrom(const InputScript& script) {
        sweep_.seed(script);
        checked(sweep_.run());
    }

    /// Of the nodes that stand, the nearest; among those about as near, the one with most switches worked.
    const Node& nearestTo(Vec2 point) {
        return *std::ranges::min_element(sweep_.tree().nodes(), {}, [&](const Node& node) {
            return distance(node.state.feet, point) + (node.state.support == Support::Air ? 100 : 0) -
                   static_cast<double>(node.state.milestones->switched.size());
        });
    }

    /// Searches from the start, with the way to the nearest known place to build on. True if it gets there.
    bool seek(const Aim& aim, Vec2 where, std::int64_t ticks) {
        Search search(context_, aim);
        search.onPulse = [this] { publish(); };
        search.seed(nearestTo(where).inputsFromStart());
        if (checked(search.run(search.progress().ticks + ticks)) != SearchEnd::Finished)
            return false;
        sweepFrom(search.answer());
        return true;
    }

    void visitMissedSurfaces() {
        for (bool gained = true; gained;) {
            gained = false;
            for (int spot = 0; spot < map_.size() && !end_; ++spot)
                if (log_.isJustMissed(spot) && triedSurfaces_.insert(map_[spot].surface).second)
                    gained = seek({.kind = Aim::Kind::Surface, .spot = spot}, map_[spot].feet, surfaceTicks) || gained;
        }
    }

    /// Gives each place from which the sweep saw no way out a deeper search of its own.
    void findTraps() {
        const std::deque<Node>& nodes = sweep_.tree().nodes();
        if (end_)
            return;
        log_.closeSweep(nodes);
        for (const Node& node : nodes) {
            if (end_ || node.state.support != Support::Ground || node.state.atEdge || !log_.isSuspect(node.place))
                continue;
            const InputScript input = node.inputsFromStart();
            Search escape(context_, {Aim::Kind::Escape}, input);
            escape.onOutcome = [&](const Node&, const Outcome& outcome) {
                return std::ranges::any_of(outcome.stops, [&](const Outcome::Stop& stop) {
                    return log_.hasWayOut(placeOf(stop.state, SearchTree::surveyCell));
                });
            };
            const SearchEnd end = checked(escape.run(escapeTicks));
            if (end == SearchEnd::Finished)
                log_.noteWayOut(node.place);
            else if (end == SearchEnd::OutOfMoves)
                addTrap({bodyAt(context_.facts(), node.state.feet).centre(), log_.condemn(node.place), input});
        }
    }

    /// The same pit with other switches worked is the same trap.
    void addTrap(Trap trap) {
        const auto same =
            std::ranges::find_if(survey_.traps, [&](const Trap& t) { return t.area.contains(trap.position); });
        if (same == survey_.traps.end())
            survey_.traps.push_back(std::move(trap));
        else
            same->area.add(trap.area);
    }

    SearchContext& context_;
    const SurveyOptions& options_;
    const SpotMap& map_;
    SurveyLog log_;
    Search sweep_;
    Survey survey_;
    InputScript win_;
    std::unordered_set<int> triedSurfaces_;
    std::optional<SearchEnd> end_;
    double published_ = -1;
};

} // namespace

Result<Survey> surveyLevel(const Level& level, const SurveyOptions& options, const Cancelled& cancelled) {
    Budget budget(options.limits, cancelled);
    Result<SearchContext::Opening> opening = SearchContext::open(level, options.limits, budget, options.aim);
    if (!opening)
        return opening.problem();
    if (const Solution* ended = std::get_if<Solution>(&*opening))
        return Survey{ended->end, *ended};
    SearchContext& context = *std::get<0>(*opening);
    context.map();
    // A level without a route must leave time for the rest.
    // Its share is counted in ticks, at a rate that an ordinary level outruns on a slow machine.
    constexpr double routeShare = 0.4;
    constexpr double ticksPerSecondOfSearch = 50'000;
    const double ticks =
        std::min(static_cast<double>(options.limits.ticks), options.limits.seconds * ticksPerSecondOfSearch);
    budget.setLimits(options.limits.seconds * routeShare, static_cast<std::int64_t>(ticks * routeShare));
    Solution route = searchRoute(context, {.previous = options.previous, .aim = options.aim});
    // The rest builds on the route, so a route that the clock cut short makes the survey one that may not repeat.
    const bool cutShort = budget.expired() && budget.reason() == SearchEnd::OutOfTime;
    budget.setLimits(options.limits.seconds, options.limits.ticks);
    Survey survey = Surveyor(context, options, std::move(route)).run();
    if (cutShort && survey.end == SearchEnd::Finished)
        survey.end = SearchEnd::OutOfTime;
    return survey;
}

Problems surveyProblems(const Level& level, const Survey& survey) {
    Problems problems;
    for (const Unreached& missed : survey.unreached) {
        const Object& object = level[missed.zone];
        const ZoneType type = object.as<Zone>()->type;
        const char* text = type == ZoneType::Goal     ? JW_TEXT("The survey found no way to win at the goal \"%1\".")
                           : type == ZoneType::Pickup ? JW_TEXT("The survey found no way to the pickup \"%1\".")
                                                      : JW_TEXT("The survey found no way to the checkpoint \"%1\".");
        problems.push_back(
            problemAbout(level, missed.zone, Severity::Warning, "unreached", {text, {displayName(object)}}));
    }
    const auto metres = [](double value) { return formatNumber(std::round(value * 10) / 10 + 0.0); };
    for (const Trap& trap : survey.traps)
        problems.push_back(
            {.severity = Severity::Warning,
             .code = "trap",
             .message = {JW_TEXT("A trap at %1, %2: from here the survey found neither the goal nor a death."),
                         {metres(trap.position.x), metres(trap.position.y)}},
             .where = trap.position});
    return problems;
}

} // namespace jw::inline solver
