#include "game/replay/run_check.h"

#include "game/level/limits.h"
#include "game/level/objects/far_pickup.h"
#include "game/level/properties/values.h"
#include "game/session/session.h"

#include <algorithm>

namespace jw::inline replay {
namespace {

std::string secondsAt(int tick) { return formatNumber(std::round(tick * secondsPerTick * 100) / 100); }

/// Follows a run as it is played, keeping only what the verdict needs.
class RunJudge {
public:
    RunJudge(const GameSource& game, const Run& run, int scriptTicks) : run_(run) {
        for (const std::string& name : run.collect) {
            const std::optional<FarPickup> other = FarPickup::parse(name);
            wanted_.push_back(other ? Wanted{game.pathFrom(game.path, other->level), other->id, name}
                                    : Wanted{game.whole ? "" : game.start, name, name});
        }
        if (run.within)
            deadline_ =
                static_cast<int>(std::clamp(*run.within * ticksPerSecond + 1e-6, 0.0, 1.0 * limits::scriptTicks));
        last_ = run.expect == Expectation::Alive ? scriptTicks : std::max(scriptTicks, deadline_.value_or(0));
    }

    /// Whether more ticks could change the verdict.
    bool wantsMore(int tick) const {
        if (tick >= last_ || won_)
            return false;
        return !death_ || run_.expect == Expectation::Won || (run_.expect == Expectation::Death && !wanted_.empty());
    }

    void observe(const Session& session) {
        const int tick = session.ticks();
        for (const Event& event : session.events()) {
            if (event.type == EventType::Death && !death_)
                death_ = tick;
            if (event.type == EventType::Won)
                won_ = tick;
            if (event.type == EventType::Pickup && tickOff(*session.eventsVisit(), event.object))
                collected_ = tick;
        }
        if (strays_ || run_.trailStep < 1 || tick % run_.trailStep != 0)
            return;
        constexpr double astray = 0.25;
        const auto sample = static_cast<std::size_t>(tick / run_.trailStep);
        const std::optional<PlayerFrame> player = session.simulation().player();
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
    /// A pickup that is still to be collected.
    struct Wanted {
        std::string level; ///< Empty for any.
        std::string id;
        std::string name;
    };

    bool tickOff(const Visit& visit, Handle pickup) {
        return std::erase_if(wanted_, [&](const Wanted& wanted) {
                   return wanted.id == visit.level()[pickup].id &&
                          (wanted.level.empty() || wanted.level == visit.entry.path);
               }) > 0;
    }

    RunVerdict failedAt(int tick, Message message) const {
        return {false, std::min(tick, strays_.value_or(tick)), std::move(message)};
    }

    /// The outcome is right, and took `taken` ticks; the pickups and the time may still be wrong.
    RunVerdict metAt(int taken, int tick, Message message) const {
        if (!wanted_.empty())
            return failedAt(tick, {JW_TEXT("Does not collect \"%1\"."), {wanted_.front().name}});
        taken = std::max(taken, collected_);
        if (deadline_ && taken > *deadline_)
            return failedAt(*deadline_, {JW_TEXT("Takes %1 s, but must take at most %2 s."),
                                         {secondsAt(taken), formatNumber(run_.within.value_or(0))}});
        return {true, tick, std::move(message)};
    }

    const Run& run_;
    std::vector<Wanted> wanted_;
    std::optional<int> deadline_;
    std::optional<int> death_;
    std::optional<int> won_;
    std::optional<int> strays_;
    int collected_ = 0;
    int last_ = 0;
};

} // namespace

Result<Recording> recordingOf(const GameSource& game, const Run& run) {
    const Result<Level> start = run.startX.has_value() == run.startY.has_value() ? Level() : game.load(game.start);
    return start ? recordingOf(*start, run) : start.problem();
}

Result<RunVerdict> checkRun(const GameSource& game, const Run& run, const Cancelled& cancelled) {
    const Result<Recording> recording = recordingOf(game, run);
    if (!recording)
        return recording.problem();
    Result<Session> session =
        Session::create(game, firstEntry(game, recording->abilities), recording->start, cancelled);
    if (!session)
        return session.problem();
    if (!session->simulation().player())
        return RunVerdict{false, 0, {JW_TEXT("The level has no player.")}};
    RunJudge judge(game, run, recording->ticks());
    judge.observe(*session);
    while (judge.wantsMore(session->ticks())) {
        if (cancelled())
            return cancelledProblem();
        session->tick(recording->at(session->ticks()));
        if (const Failure& failure = session->failure())
            return *failure;
        judge.observe(*session);
    }
    return judge.verdict(session->ticks());
}

Result<RunVerdict> checkRun(const Level& level, const Run& run, const Cancelled& cancelled) {
    return checkRun(gameWithoutFiles(level), run, cancelled);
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

std::vector<CollectedPickup> collectedPickups(const GameSource& game, const Trail& trail) {
    std::vector<CollectedPickup> pickups;
    std::set<std::string> names;
    for (const Event& event : trail.events) {
        if (event.type != EventType::Pickup)
            continue;
        const Visit* visit = trail.visits.empty() ? nullptr : &trail.visitOf(event);
        const std::string& path = visit ? visit->entry.path : game.start;
        const Result<Level> level = visit ? visit->level() : game.load(path);
        if (!level || !level->contains(event.object))
            continue;
        std::string name = (*level)[event.object].id;
        if (game.whole || path != game.start)
            name = FarPickup{game.files->storedPath(folderOf(game.path), path), name}.name();
        if (names.insert(name).second)
            pickups.push_back({std::move(name), path, *level, event.object});
    }
    return pickups;
}

} // namespace jw::inline replay
