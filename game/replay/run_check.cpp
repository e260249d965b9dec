#include "game/replay/run_check.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <algorithm>
#include <unordered_set>

namespace jw::inline replay {
namespace {

std::string secondsAt(int tick) { return formatNumber(std::round(tick * secondsPerTick * 100) / 100); }

/// Follows a run as it is played, keeping only what the verdict needs.
class RunJudge {
public:
    RunJudge(const Run& run, int scriptTicks) : run_(run), missing_(run.collect.begin(), run.collect.end()) {
        if (run.within)
            deadline_ =
                static_cast<int>(std::clamp(*run.within * ticksPerSecond + 1e-6, 0.0, 1.0 * limits::scriptTicks));
        last_ = run.expect == Expectation::Alive ? scriptTicks : std::max(scriptTicks, deadline_.value_or(0));
    }

    /// Whether more ticks could change the verdict.
    bool wantsMore(int tick) const {
        if (tick >= last_ || won_)
            return false;
        return !death_ || run_.expect == Expectation::Won || (run_.expect == Expectation::Death && !missing_.empty());
    }

    void observe(const Simulation& simulation) {
        const int tick = simulation.ticks();
        for (const Event& event : simulation.events()) {
            if (event.type == EventType::Death && !death_)
                death_ = tick;
            if (event.type == EventType::Won)
                won_ = tick;
            if (event.type == EventType::Pickup && missing_.erase(simulation.level()[event.object].id) > 0)
                collected_ = tick;
        }
        if (strays_ || run_.trailStep < 1 || tick % run_.trailStep != 0)
            return;
        constexpr double astray = 0.25;
        const auto sample = static_cast<std::size_t>(tick / run_.trailStep);
        const std::optional<PlayerFrame> player = simulation.player();
        if (player && sample < run_.trail.size() && distance(player->position, run_.trail[sample]) > astray)
            strays_ = tick;
    }

    RunVerdict verdict(int end) const {
        switch (run_.expect) {
        case Expectation::Won:
            if (won_)
                return metAt(*won_, *won_, {JW_TEXT("Wins at %1 s."), {secondsAt(*won_)}});
            if (death_)
                return failedAt(*death_, {JW_TEXT("Dies at %1 s and does not win."), {secondsAt(*death_)}});
            return failedAt(end, {JW_TEXT("Has not won after %1 s."), {secondsAt(end)}});
        case Expectation::Death:
            if (death_)
                return metAt(*death_, *death_, {JW_TEXT("Dies at %1 s, as expected."), {secondsAt(*death_)}});
            return failedAt(end, {JW_TEXT("Should die, but is alive after %1 s."), {secondsAt(end)}});
        case Expectation::Alive: break;
        }
        if (death_)
            return failedAt(*death_, {JW_TEXT("Should stay alive, but dies at %1 s."), {secondsAt(*death_)}});
        return metAt(0, end, {JW_TEXT("Is alive after %1 s."), {secondsAt(end)}});
    }

private:
    RunVerdict failedAt(int tick, Message message) const {
        return {false, std::min(tick, strays_.value_or(tick)), std::move(message)};
    }

    /// The outcome is right, and took `taken` ticks; the pickups and the time may still be wrong.
    RunVerdict metAt(int taken, int tick, Message message) const {
        for (const std::string& id : run_.collect)
            if (missing_.contains(id))
                return failedAt(tick, {JW_TEXT("Does not collect \"%1\"."), {id}});
        taken = std::max(taken, collected_);
        if (deadline_ && taken > *deadline_)
            return failedAt(*deadline_, {JW_TEXT("Takes %1 s, but must take at most %2 s."),
                                         {secondsAt(taken), formatNumber(run_.within.value_or(0))}});
        return {true, tick, std::move(message)};
    }

    const Run& run_;
    std::unordered_set<std::string_view> missing_;
    std::optional<int> deadline_;
    std::optional<int> death_;
    std::optional<int> won_;
    std::optional<int> strays_;
    int collected_ = 0;
    int last_ = 0;
};

} // namespace

Result<RunVerdict> checkRun(const Level& level, const Run& run, const Cancelled& cancelled) {
    const Result<Recording> recording = recordingOf(level, run);
    if (!recording)
        return recording.problem();
    Result<Simulation> simulation = Simulation::create(level, {recording->start, cancelled});
    if (!simulation)
        return simulation.problem();
    if (!simulation->player())
        return RunVerdict{false, 0, {JW_TEXT("The level has no player.")}};
    RunJudge judge(run, recording->ticks());
    judge.observe(*simulation);
    while (judge.wantsMore(simulation->ticks())) {
        if (cancelled())
            return cancelledProblem();
        simulation->tick(recording->at(simulation->ticks()));
        judge.observe(*simulation);
    }
    return judge.verdict(simulation->ticks());
}

Run keptRun(const Recording& recording, const Trail& trail) {
    const Event* win = trail.first(EventType::Won);
    Recording kept = recording;
    if (win)
        kept.inputs.resize(static_cast<std::size_t>(win->tick));
    Run run = runOf(kept);
    run.expect = win ? Expectation::Won : trail.first(EventType::Death) ? Expectation::Death : Expectation::Alive;

    // A long run is sampled more thinly, so that its line in the file stays short.
    constexpr int mostSamples = 240;
    run.trailStep *= 1 + kept.ticks() / (run.trailStep * mostSamples);
    const std::size_t end = std::min(kept.inputs.size() + 1, trail.player.size());
    for (std::size_t tick = 0; tick < end; tick += static_cast<std::size_t>(run.trailStep)) {
        const Vec2 position = trail.player[tick].position;
        run.trail.push_back({std::round(position.x * 100) / 100 + 0.0, std::round(position.y * 100) / 100 + 0.0});
    }
    return run;
}

Trail keptTrail(const Run& run) {
    Trail trail;
    const auto most = static_cast<std::size_t>(limits::scriptTicks);
    for (std::size_t point = 0; point + 1 < run.trail.size(); ++point) {
        const Vec2 from = run.trail[point];
        const Vec2 to = run.trail[point + 1];
        for (int tick = 0; tick < run.trailStep && trail.player.size() < most; ++tick)
            trail.player.push_back({.position = lerp(from, to, 1.0 * tick / run.trailStep),
                                    .velocity = (to - from) * (1.0 * ticksPerSecond / run.trailStep),
                                    .grounded = tick == 0 || from.y == to.y});
    }
    trail.ticks = static_cast<int>(trail.player.size());
    trail.player.push_back({.position = run.trail.empty() ? Vec2{} : run.trail.back()});
    return trail;
}

std::vector<std::string> collectedIds(const Level& level, const Trail& trail) {
    std::vector<std::string> ids;
    for (const Event& event : trail.events)
        if (event.type == EventType::Pickup && level.contains(event.object))
            ids.push_back(level[event.object].id);
    return ids;
}

} // namespace jw::inline replay
