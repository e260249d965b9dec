#include "game/solver/survey/survey.h"

#include "game/solver/search/route_search.h"
#include "game/solver/survey/sweep.h"
#include "game/solver/survey/trap_finder.h"
#include "game/solver/why/explainer.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// The part of a survey in which the player stays alive.
class Surveyor {
public:
    Surveyor(SearchContext& context, const SurveyOptions& options, Survey& survey)
        : context_(context), options_(options), survey_(survey), sweep_(context), mishaps_(context) {
        sweep_.onOutcome = [this](const Node& from, const Outcome& outcome) {
            mishaps_.note(from, outcome);
            if (outcome.standing == Standing::Arrived && win_.empty())
                win_ = inputsThrough(from, outcome);
        };
        sweep_.onPulse = [this] { publish(); };
    }

    /// Fills in all but the traps, and gives what might lead to those, if they are to be looked for.
    std::optional<Suspicions> run() {
        const LevelFacts& facts = context_.facts();
        Handles zones = facts.pickups;
        zones.insert(zones.end(), facts.checkpoints.begin(), facts.checkpoints.end());
        zones.insert(zones.end(), facts.goals.begin(), facts.goals.end());
        std::erase_if(zones, [&](Handle zone) {
            return std::ranges::binary_search(context_.arrival().done, facts.level[zone].id);
        });
        facts.level.sortByRank(zones);
        sweep_.cover(survey_.route.input, zones);

        for (const Handle zone : zones) {
            if (sweep_.log().reached(zone))
                continue;
            // Past the limits, finding the nearest place for each of a great many zones would itself take too long.
            const bool brief = (sweep_.end() || context_.budget().expired()) && survey_.unreached.size() >= fewZones;
            const Node& near = brief ? sweep_.nodes().front() : sweep_.nearestTo(facts.level[zone].position);
            survey_.unreached.push_back({zone, bodyAt(facts, near.state.feet).centre(), near.inputsFromStart()});
        }
        if (!survey_.route.found() && !win_.empty())
            if (Solution route = verified(context_, win_, true); route.found())
                survey_.route = std::move(route);
        explain();
        survey_.surfaces = sweep_.log().surfaces();
        survey_.end = sweep_.end().value_or(SearchEnd::Finished);
        const bool hasExit = !facts.goals.empty() || !facts.doors.empty();
        if (sweep_.end() || !hasExit || !options_.findsTraps)
            return {};
        return mishaps_.suspicions(sweep_);
    }

private:
    static constexpr std::size_t fewZones = 20;

    void publish() {
        if (!options_.onPartial || context_.budget().seconds() - published_ < 0.25)
            return;
        published_ = context_.budget().seconds();
        survey_.surfaces = sweep_.log().surfaces();
        options_.onPartial(survey_);
    }

    void explain() {
        if (survey_.route.found() && survey_.unreached.empty())
            return;
        if (!survey_.route.found())
            sweep_.cover({}, switchesOf(context_.facts()));
        if (context_.budget().expired())
            return;
        Explainer explainer(context_, sweep_.log(), survey_.route.found() ? InputScript{} : survey_.route.input,
                            options_.elsewhere);
        if (!survey_.route.found())
            survey_.why = explainer.explain(context_.facts().ends);
        for (Unreached& missed : std::span(survey_.unreached).first(std::min(survey_.unreached.size(), fewZones)))
            missed.why = explainer.explain({missed.zone});
    }

    SearchContext& context_;
    const SurveyOptions& options_;
    Survey& survey_;
    Sweep sweep_;
    MishapLog mishaps_;
    InputScript win_;
    double published_ = -1;
};

/// Leaves time for the rest in a level without a route. `cutShort` says that the clock ended it.
Solution routeForSurvey(SearchContext& context, Budget& budget, const SurveyOptions& options, bool& cutShort) {
    // Its share is counted in ticks, at a rate that an ordinary level outruns on a slow machine.
    constexpr double routeShare = 0.4;
    constexpr double ticksPerSecondOfSearch = 50'000;
    const double ticks =
        std::min(static_cast<double>(options.limits.ticks), options.limits.seconds * ticksPerSecondOfSearch);
    budget.setLimits(options.limits.seconds * routeShare, static_cast<std::int64_t>(ticks * routeShare));
    Solution route = searchRoute(context, {.previous = options.previous, .aim = options.aim});
    cutShort = budget.expired() && budget.reason() == SearchEnd::OutOfTime;
    budget.setLimits(options.limits.seconds, options.limits.ticks);
    return route;
}

} // namespace

Result<Survey> surveyLevel(const Level& level, const SurveyOptions& options, const Cancelled& cancelled) {
    Budget budget(options.limits, cancelled);
    Result<SearchContext::Opening> opening = SearchContext::open(level, options.limits, budget, options.aim);
    if (!opening)
        return opening.problem();
    if (const Solution* ended = std::get_if<Solution>(&*opening))
        return Survey{ended->end, *ended};
    std::unique_ptr<SearchContext>& context = std::get<0>(*opening);
    context->map();
    bool cutShort = false;
    Survey survey{.route = routeForSurvey(*context, budget, options, cutShort)};
    std::optional<Suspicions> suspicions = Surveyor(*context, options, survey).run();
    context.reset();
    if (suspicions)
        findTraps(level, options, budget, std::move(*suspicions), survey);
    // The rest builds on the route, so a route that the clock cut short makes the survey one that may not repeat.
    if (cutShort && survey.end == SearchEnd::Finished)
        survey.end = SearchEnd::OutOfTime;
    survey.ticks = budget.ticksSpent();
    return survey;
}

Result<SearchEnd> findWayOut(const Level& level, const InputScript& input, const SurveyOptions& options,
                             const Cancelled& cancelled) {
    const Budget budget(options.limits, cancelled);
    Result<SearchContext::Opening> opening =
        SearchContext::open(level, options.limits, budget, aimForWayOut(options.aim.arrival));
    if (!opening)
        return opening.problem();
    if (const Solution* ended = std::get_if<Solution>(&*opening))
        return ended->end;
    Referee referee(*std::get<0>(*opening));
    if (options.previous && options.previous->found())
        referee.setRoute(*options.previous);
    return referee.judge(input, Scrutiny::Thorough).end;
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
    for (const Trap& trap : survey.traps)
        problems.push_back({.severity = Severity::Warning,
                            .code = "trap",
                            .message = trap.words.front(),
                            .id = level.contains(trap.object) ? level[trap.object].id : std::string(),
                            .handle = trap.object,
                            .where = trap.position});
    return problems;
}

} // namespace jw::inline solver
