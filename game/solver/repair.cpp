#include "game/solver/repair.h"

#include "game/base/geometry.h"
#include "game/level/edits/edit_builder.h"
#include "game/replay/run_check.h"
#include "game/solver/game/game_proof.h"
#include "game/solver/search/polish.h"
#include "game/solver/search/search.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

constexpr double nearTrail = 1.5;
constexpr std::string_view trailEndId = "end-of-the-trail-to-repair";

Message describeChange(const InputScript& before, const InputScript& after, int& firstChange) {
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    std::span<const Buttons> old = std::span(before).subspan(head);
    std::span<const Buttons> fresh = std::span(after).subspan(head);
    const auto tail = static_cast<std::size_t>(
        std::mismatch(old.rbegin(), old.rend(), fresh.rbegin(), fresh.rend()).first - old.rbegin());
    old = old.first(old.size() - tail);
    fresh = fresh.first(fresh.size() - tail);
    firstChange = static_cast<int>(head);
    const auto brief = [](std::span<const Buttons> script) {
        constexpr std::size_t longest = 100;
        const std::string text = formatInputScript(script);
        return text.size() <= longest ? text : text.substr(0, text.rfind(' ', longest)) + " …";
    };
    const char* text = old.empty()     ? JW_TEXT("At tick %1, \"%3\" is put in. It lasts %5 ticks instead of %4.")
                       : fresh.empty() ? JW_TEXT("At tick %1, \"%2\" is left out. It lasts %5 ticks instead of %4.")
                                       : JW_TEXT("At tick %1, \"%2\" becomes \"%3\". It lasts %5 ticks instead of %4.");
    return {
        text,
        {std::to_string(head), brief(old), brief(fresh), std::to_string(before.size()), std::to_string(after.size())}};
}

/// Whether the run goes through a door, or seems to have when it was kept. A search within one level would drop all
/// that it does beyond.
bool leavesLevel(const Level& level, const Run& run, const Recording& recording, const Cancelled& cancelled) {
    const auto headsFor = [&](const Object& door) {
        const Bounds area = Bounds::around(door.position, door.as<Zone>()->hitboxSize());
        for (std::size_t i = 1; i + 1 < run.trail.size(); ++i) {
            const Vec2 before = run.trail[i - 1];
            const Vec2 here = run.trail[i];
            if (distance(here, door.position) < distance(before, door.position) &&
                area.grown(1 + 1.5 * distance(before, here)).contains(here))
                return true;
        }
        return run.trail.empty();
    };
    Handles doors = level.ofKind(Kind::Zone);
    std::erase_if(doors, [&](Handle zone) { return level[zone].as<Zone>()->type != ZoneType::Door; });
    if (doors.empty())
        return false;
    const Result<Trail> trail = computeTrail(level, recording, cancelled);
    return trail && (trail->first(EventType::Door) ||
                     std::ranges::any_of(doors, [&](Handle door) { return headsFor(level[door]); }));
}

Run withInputsOf(Run fresh, Run run) {
    run.input = std::move(fresh.input);
    run.trail = std::move(fresh.trail);
    run.trailStep = fresh.trailStep;
    return run;
}

class RunRepairer {
public:
    RunRepairer(const Level& level, const Run& run, Recording recording, int wrongAt)
        : level_(level), run_(run), recording_(std::move(recording)), wrongAt_(std::min(wrongAt, recording_.ticks())) {
        for (const Input& input : recording_.inputs)
            script_.push_back(input.buttons);
        if (!run.trail.empty())
            trailLeft_ = std::span(run.trail).subspan(
                std::min(static_cast<std::size_t>(wrongAt_ / std::max(run.trailStep, 1)), run.trail.size() - 1));
    }

    Result<RunRepair> repair(const SearchLimits& limits, const Cancelled& cancelled) {
        RouteAim aim{.via = run_.collect};
        aim.arrival.inventory.abilities = recording_.abilities;
        for (const std::string& id : run_.collect)
            if (!isPickup(level_.find(id)))
                return RunRepair{.message = {JW_TEXT("It must collect \"%1\", which is no pickup."), {id}}};
        if (run_.expect != Expectation::Won && run_.trail.empty())
            return RunRepair{.message = {JW_TEXT("It has no trail that says where it should go.")}};

        const Budget budget(limits, cancelled);
        Result<SearchContext::Opening> opening = SearchContext::open(searchedLevel(), limits, budget, aim, recording_);
        if (!opening)
            return opening.problem();
        RunRepair repair;
        if (const Solution* ended = std::get_if<Solution>(&*opening))
            end_ = ended->end;
        else
            repair.run = search(*std::get<0>(*opening));
        if (cancelled())
            return cancelledProblem();
        repair.message = repair.run ? describeChange(script_, *parseInputScript(repair.run->input), repair.firstChange)
                                    : Message{searchEndWords(end_)};
        return repair;
    }

private:
    /// The player starts where the run does. A trigger without wires marks where a run that does not win is heading.
    Level searchedLevel() const {
        Level searched = level_;
        if (recording_.start && level_.player() != Handle::None) {
            EditBuilder edit(level_);
            edit.change(level_.player()).position = *recording_.start;
            searched.apply(edit.finish());
        }
        if (run_.expect != Expectation::Won) {
            // After a death the trail may go on from the respawn.
            const Vec2 end =
                run_.expect == Expectation::Alive
                    ? run_.trail.back()
                    : std::ranges::max(trailLeft_, {}, [&](Vec2 at) { return distance(at, run_.trail[0]); });
            searched.add(Object::make(std::string(trailEndId), end,
                                      Zone{.type = ZoneType::Trigger, .by = Tripper::Player, .size = {0.2, 0.2}}));
        }
        return searched;
    }

    bool meetsExpectation(const LevelFacts& facts, const Node& from, const Outcome& outcome) const {
        const auto collected = [&](Handle pickup) {
            return std::ranges::binary_search(from.state.milestones->fetched, pickup) ||
                   std::ranges::find(outcome.touched, pickup, &Event::object) != outcome.touched.end();
        };
        if (outcome.died != (run_.expect == Expectation::Death) || !std::ranges::all_of(facts.objective.via, collected))
            return false;
        switch (run_.expect) {
        case Expectation::Won: return outcome.won;
        case Expectation::Alive: return distance(outcome.end, run_.trail.back()) < nearTrail;
        case Expectation::Death: break;
        }
        return distance(outcome.end, trailLeft_.back()) < nearTrail ||
               (trailLeft_.size() > 1 && distanceToLine(trailLeft_, false, outcome.end) < nearTrail);
    }

    /// First keeps as much of the run as it can. If that is too slow for the run's time limit, it starts afresh.
    std::optional<Run> search(SearchContext& context) {
        const bool wins = run_.expect == Expectation::Won;
        if (wins && context.facts().goals.empty()) {
            end_ = SearchEnd::NoGoal;
            return std::nullopt;
        }
        const Aim aim = wins ? Aim{} : Aim{Aim::Kind::Zone, context.facts().level.handleOf(trailEndId)};
        const Solution kept{.input = script_, .trail = keptTrail(run_)};
        for (const bool rejoins : {true, false}) {
            Search search(context, aim);
            search.isAnswer = [&](const Node& from, const Outcome& outcome) {
                return meetsExpectation(context.facts(), from, outcome);
            };
            if (rejoins) {
                search.tree().setEarlierRoute(kept);
                search.seed(std::span(script_).first(static_cast<std::size_t>(wrongAt_)));
            }
            if (end_ = search.run(); end_ != SearchEnd::Finished)
                return std::nullopt;
            std::optional<Run> run = passing(search.answer(), context.budget().cancelled());
            if (!run && wins)
                run = passing(polished(context.worker(), search.answer(), Polishing::Sure).script,
                              context.budget().cancelled());
            if (run)
                return run;
        }
        end_ = SearchEnd::OutOfMoves;
        return std::nullopt;
    }

    /// The run with those buttons, if it then passes in the level as it is.
    std::optional<Run> passing(const InputScript& script, const Cancelled& cancelled) const {
        Recording recording = recordingOf(script);
        recording.start = recording_.start;
        recording.abilities = recording_.abilities;
        // Staying alive for less long would be a lesser test.
        if (run_.expect == Expectation::Alive)
            recording.inputs.resize(std::max(recording.inputs.size(), recording_.inputs.size()));
        for (int tick = 0; tick < recording.ticks(); ++tick)
            recording.inputs[static_cast<std::size_t>(tick)].drag = recording_.at(tick).drag;
        const Result<Trail> trail = computeTrail(level_, recording, cancelled);
        if (!trail)
            return std::nullopt;
        Run run = withInputsOf(keptRun(recording, *trail), run_);
        const Result<RunVerdict> verdict = checkRun(level_, run, cancelled);
        return verdict && verdict->passed ? std::optional(std::move(run)) : std::nullopt;
    }

    const Level& level_;
    const Run& run_;
    const Recording recording_;
    const int wrongAt_;
    InputScript script_;
    std::span<const Vec2> trailLeft_; ///< From where it goes wrong.
    SearchEnd end_ = SearchEnd::OutOfMoves;
};

} // namespace

Result<RunRepair> repairRun(const Level& level, const Run& run, const SearchLimits& limits,
                            const Cancelled& cancelled) {
    const Result<Recording> recording = recordingOf(level, run);
    if (recording && leavesLevel(level, run, *recording, cancelled))
        return RunRepair{.message = {JW_TEXT("It may go through a door; play it again, and keep the new run.")}};
    const Result<RunVerdict> verdict = checkRun(level, run, cancelled);
    if (!verdict)
        return verdict.problem();
    if (verdict->passed)
        return RunRepair{run, verdict->tick, verdict->message};
    return RunRepairer(level, run, *recording, verdict->tick).repair(limits, cancelled);
}

Result<RunRepair> replaceRoute(const GameSource& game, const Run& run, const SearchLimits& limits,
                               const Cancelled& cancelled) {
    if (run.expect != Expectation::Won)
        return RunRepair{.message = {JW_TEXT("It is a run of the whole game; play it again, and keep the new run.")}};
    const Result<GameProof> proof = proveGame(game, {.limits = limits, .explores = false}, cancelled);
    if (!proof)
        return proof.problem();
    if (!proof->found())
        return RunRepair{.message = {searchEndWords(proof->end)}};
    const Recording recording = recordingOf(inputOf(proof->route));
    const Result<Trail> trail = computeTrail(game, recording, cancelled);
    if (!trail)
        return trail.problem();
    const Run renewed = withInputsOf(keptRun(recording, *trail), run);
    const Result<RunVerdict> verdict = checkRun(game, renewed, cancelled);
    if (!verdict)
        return verdict.problem();
    if (!verdict->passed)
        return RunRepair{
            .message = {JW_TEXT(
                "The route that was found does not do all that the run must; play it again, and keep the new run.")}};
    return RunRepair{renewed, 0, {JW_TEXT("It has a new route through the project, which may go another way.")}};
}

} // namespace jw::inline solver
