#include "game/solver/survey/trap_finder.h"

#include "game/solver/search/route_search.h"
#include "game/solver/survey/trap_cause.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

class TrapFinder {
public:
    TrapFinder(SearchContext& context, Suspicions suspicions, Survey& survey)
        : context_(context), facts_(context.facts()), referee_(context), suspicions_(std::move(suspicions)),
          survey_(survey), route_(survey.route) {}

    void run(const SurveyOptions& options) {
        if (!route_.found())
            seekRouteWithDeaths();
        if (!route_.found()) {
            findPits();
            return;
        }
        referee_.setRoute(route_);
        for (const Mishap& mishap : suspicions_.mishaps)
            if (!mishap.place || !suspicions_.winning.contains(*mishap.place))
                examine(mishap.input, mishap.place ? &suspicions_.winning : nullptr, true);
        for (const Mishap& death : suspicions_.deaths)
            examine(death.input, nullptr, false);
        for (InputScript& way : omissionsFrom(facts_, route_, options.aim, options.limits, context_.budget()))
            if (const std::optional<InputScript> rested = comeToRest(context_.worker(), std::move(way)))
                examine(*rested, nullptr, true);
    }

private:
    static constexpr std::size_t mostTraps = 24;

    bool isOver() const { return survey_.end != SearchEnd::Finished || survey_.traps.size() >= mostTraps; }

    Verdict judge(std::span<const Buttons> input, Scrutiny scrutiny, Places* havens = nullptr) {
        Verdict verdict = referee_.judge(input, scrutiny, havens);
        if (!verdict.isOut() && !verdict.isStuck())
            survey_.end = verdict.end;
        return verdict;
    }

    void seekRouteWithDeaths() {
        if (Verdict verdict = judge({}, Scrutiny::Quick); verdict.isOut())
            route_ = verified(context_, std::move(verdict.wayOut), false);
    }

    /// Where even the start has no way out, all is lost alike; but a pit is still worth telling.
    void findPits() {
        referee_.beLenient();
        for (const Mishap& mishap : suspicions_.mishaps) {
            if (isOver() || !mishap.place || suspicions_.open.contains(*mishap.place) ||
                isKnown({}, standingAfter(mishap.input)))
                continue;
            if (const Verdict verdict = judge(mishap.input, Scrutiny::Thorough, &suspicions_.open); verdict.isStuck())
                add(mishap.input, verdict.territory, {}, {});
        }
        // Had the search for a route gone on, there might have been one, and soft locks beside it.
        if (survey_.end == SearchEnd::Finished && route_.end != SearchEnd::OutOfMoves &&
            route_.end != SearchEnd::NoGoal)
            survey_.end = route_.end;
    }

    Vec2 standingAfter(const InputScript& input) {
        context_.worker().play(input);
        return context_.worker().player().position;
    }

    bool isKnown(const Blame& blame, Vec2 position) const {
        const bool byPlace = blame.cause == TrapCause::Pit || blame.cause == TrapCause::Pickup;
        for (std::size_t i = 0; i < blames_.size(); ++i)
            if (blames_[i].cause == blame.cause &&
                (byPlace ? survey_.traps[i].area.contains(position) : blames_[i].object == blame.object))
                return true;
        return false;
    }

    void examine(const InputScript& input, Places* havens, bool goesOnToCheckpoints) {
        if (isOver())
            return;
        Verdict verdict = judge(input, Scrutiny::Quick, havens);
        if (verdict.isStuck()) {
            if (isKnown(blameFor(context_, input, verdict.territory, route_.input), standingAfter(input)))
                return;
            verdict = judge(input, Scrutiny::Thorough, havens);
        }
        if (verdict.isStuck())
            trace(input, std::move(verdict.territory));
        else if (verdict.isOut() && verdict.byDeath && goesOnToCheckpoints)
            lightCheckpoints(input);
    }

    /// A death undoes this mistake, but perhaps not once one of the nearest checkpoints is lit.
    void lightCheckpoints(const InputScript& input) {
        const Vec2 here = standingAfter(input);
        Handles nearest = facts_.checkpoints;
        std::erase(nearest, context_.worker().simulation().frame().checkpoint);
        std::ranges::stable_sort(nearest, {}, [&](Handle zone) { return distance(facts_.level[zone].position, here); });
        nearest.resize(std::min<std::size_t>(nearest.size(), 2));
        for (const Handle checkpoint : nearest)
            if (std::optional<InputScript> way = referee_.wayToCheckpoint(input, checkpoint))
                if (const std::optional<InputScript> rested = comeToRest(context_.worker(), std::move(*way)))
                    examine(*rested, nullptr, false);
    }

    /// Finds the last chance on the way into a trap, and adds the trap.
    void trace(InputScript input, Territory territory) {
        const std::vector<PlayerFrame> way = trailOf(context_, input).player;
        if (way.size() <= input.size())
            return;
        const auto firstFrom = [&](std::size_t tick, bool standing) {
            while (tick < input.size() && (way[tick].dead || (standing && !way[tick].grounded)))
                ++tick;
            return tick;
        };
        InputScript wayOut;
        std::size_t safe = 0;
        const auto rescue = [&](InputScript script) {
            wayOut = std::move(script);
            safe = static_cast<std::size_t>(std::ranges::mismatch(input, wayOut).in1 - input.begin());
        };
        rescue(route_.input);
        std::size_t lost = input.size();
        Scrutiny scrutiny = Scrutiny::Quick;
        while (survey_.end == SearchEnd::Finished && safe < input.size()) {
            if (safe + 1 < lost) {
                const std::size_t middle = (safe + lost) / 2;
                const std::size_t tick = firstFrom(middle, false);
                Verdict verdict = tick < lost ? judge(std::span(input).first(tick), scrutiny) : Verdict{};
                if (verdict.isOut())
                    rescue(std::move(verdict.wayOut));
                else
                    lost = middle;
                continue;
            }
            // A quick search may have missed a way out.
            const std::size_t landed = firstFrom(safe + 1, true);
            if (landed == input.size())
                break;
            Verdict verdict = judge(std::span(input).first(landed), Scrutiny::Thorough);
            if (verdict.isOut()) {
                rescue(std::move(verdict.wayOut));
                lost = input.size();
                scrutiny = Scrutiny::Thorough;
                continue;
            }
            // Whatever more went wrong after that is beside the point.
            const Bounds about = territory.area.grown(1.5);
            if (verdict.isStuck() &&
                !(about.contains(verdict.territory.area.min) && about.contains(verdict.territory.area.max))) {
                input.resize(landed);
                territory = std::move(verdict.territory);
            }
            break;
        }
        if (safe >= input.size())
            return;
        Blame blame = blameFor(context_, input, territory, wayOut);
        if (blame.cause == TrapCause::Pit)
            blame = blameFor(context_, input, territory, route_.input);
        if (!isKnown(blame, way[input.size()].position))
            add(input, territory, blame, LastChance{static_cast<int>(safe), way[safe].position, std::move(wayOut)});
    }

    /// If replays in new simulations bear it out.
    void add(const InputScript& input, const Territory& territory, const Blame& blame,
             std::optional<LastChance> lastChance) {
        const Trail trail = trailOf(context_, input);
        const Solution rescue = lastChance ? verified(context_, lastChance->wayOut, false) : Solution{};
        if (trail.player.size() <= input.size() || trail.player.back().dead || (lastChance && !rescue.found()))
            return;
        Trap trap{.position = trail.player.back().position,
                  .area = territory.area,
                  .input = input,
                  .cause = blame.cause,
                  .object = blame.cause == TrapCause::Pit ? trail.player.back().ground : blame.object,
                  .lastChance = std::move(lastChance)};
        trap.area.add(trap.position);
        if (trap.lastChance)
            trap.lastChance->wayOut = rescue.input;
        describeTrap(facts_.level, trail, rescue.trail, trap);
        survey_.traps.push_back(std::move(trap));
        blames_.push_back(blame);
    }

    SearchContext& context_;
    const LevelFacts& facts_;
    Referee referee_;
    Suspicions suspicions_;
    Survey& survey_;
    Solution route_;            ///< A way out from the start, if any is known.
    std::vector<Blame> blames_; ///< Of the survey's traps, before a checkpoint took the blame.
};

} // namespace

void findTraps(const Level& level, const SurveyOptions& options, const Budget& budget, Suspicions suspicions,
               Survey& survey) {
    Result<SearchContext::Opening> opening =
        SearchContext::open(level, options.limits, budget, aimForWayOut(options.aim.arrival));
    if (const Solution* ended = opening ? std::get_if<Solution>(&*opening) : nullptr)
        survey.end = ended->end;
    else if (opening)
        TrapFinder(*std::get<0>(*opening), std::move(suspicions), survey).run(options);
    // A mishap that could not be played out was passed over in silence.
    if (survey.end == SearchEnd::Finished && (budget.expired() || budget.outOfTicks()))
        survey.end = budget.expired() ? budget.reason() : SearchEnd::OutOfTicks;
}

} // namespace jw::inline solver
