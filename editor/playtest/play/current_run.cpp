#include "editor/playtest/play/current_run.h"

#include "editor/playtest/after_edit.h"
#include "game/level/validators/validate.h"

namespace jw::inline playtest {

namespace {

/// A replay that is this quick may finish although the mouse has moved on, so that the trail follows a drag.
constexpr int replayGraceMilliseconds = 250;
constexpr std::chrono::milliseconds seekSlice{12};

void seekWithinSlice(Timeline& timeline, int tick) {
    using Clock = std::chrono::steady_clock;
    if (timeline.tick() + 1 == tick)
        timeline.seek(tick);
    else
        timeline.seek(tick, [deadline = Clock::now() + seekSlice] { return Clock::now() >= deadline; });
}

} // namespace

CurrentRun::CurrentRun(Workbench& workbench) : workbench_(workbench), kept_(workbench) {
    seeking_.setSingleShot(true);
    connect(&seeking_, &QTimer::timeout, this, &CurrentRun::seekForAWhile);
    connect(&workbench, &Workbench::levelChanged, this, &CurrentRun::followEdit);
    connect(&workbench, &Workbench::documentSwitched, this, &CurrentRun::followDocument);
}

void CurrentRun::load(Recording recording, int tick) {
    clear();
    document_ = &workbench_.document();
    tick_ = std::clamp(tick, 0, recording.ticks());
    pending_ = std::move(recording);
    replay(0);
    emit changed();
}

void CurrentRun::startAfresh(std::optional<Vec2> start) {
    if (!isCurrent() || lent_ || recording().start != start) {
        load({.start = start}, 0);
        return;
    }
    timeline_->seek(0);
    timeline_->takeOver();
    oldTrail_.reset();
    tick_ = 0;
    adopt(timeline_, true);
}

const Recording& CurrentRun::recording() const {
    return lent_ ? lent_->recording : timeline_ ? timeline_->recording() : *pending_;
}

const Trail* CurrentRun::trail() const { return lent_ ? &lent_->trail : timeline_ ? &timeline_->trail() : nullptr; }

void CurrentRun::clear() {
    job_.cancel();
    timeline_.reset();
    level_ = {};
    lent_.reset();
    pending_.reset();
    oldTrail_.reset();
    tick_ = 0;
    frame_ = previous_ = {};
    marks_.clear();
    emit changed();
}

void CurrentRun::retry() {
    if (exists() && !isCurrent())
        replay(0);
}

void CurrentRun::followEdit(const Edit& edit) {
    if (!exists() || (isCurrent() && !affectsPlay(edit)))
        return;
    if (timeline_ && !oldTrail_)
        oldTrail_ = std::make_shared<const Trail>(*trail());
    replay(workbench_.document().inGesture() && !lent_ ? replayGraceMilliseconds : 0);
    emit changed();
}

void CurrentRun::followDocument(Document& document) {
    if (document_ && exists()) {
        Kept& left = kept_.of(*document_);
        left.recording = recording();
        left.tick = tick_;
        left.oldTrail = oldTrail_;
    }
    clear();
    Kept& kept = kept_.of(document);
    if (std::optional<Recording> recording = std::exchange(kept.recording, {})) {
        load(std::move(*recording), kept.tick);
        oldTrail_ = std::move(kept.oldTrail);
    }
}

void CurrentRun::replay(int graceMilliseconds) {
    current_ = false;
    job_.startSoon(
        [this, serial = ++replays_, level = workbench_.document().level(), tick = tick_,
         inputs = recording()](const Job::Link& link) mutable {
            Result<Timeline> made = Timeline::resume(level, std::move(inputs), tick, link.cancelled);
            if (link.cancelled())
                return;
            if (made) {
                link.post([this, serial, timeline = std::make_shared<Timeline>(std::move(*made))] {
                    adopt(timeline, serial == replays_);
                });
                return;
            }
            Problems errors = findErrors(level);
            if (errors.empty())
                errors.push_back(made.problem());
            link.post([this, serial, errors = std::move(errors)] {
                if (serial != replays_)
                    return;
                if (pending_ && pending_->inputs.empty())
                    clear();
                emit failed(errors);
            });
        },
        graceMilliseconds);
}

void CurrentRun::adopt(std::shared_ptr<Timeline> timeline, bool current) {
    timeline_ = std::move(timeline);
    level_ = timeline_->simulation().level();
    lent_.reset();
    pending_.reset();
    current_ = current;
    frame_ = previous_ = timeline_->simulation().frame();
    pace_ = TickPace(frame_);
    marks_ = marksOf(timeline_->trail().events);
    seekForAWhile();
    emit changed();
    emit moved();
}

void CurrentRun::move(std::function<void(Timeline&)> work, std::function<void()> done) {
    const auto finish = [this, done = std::move(done)](bool slow) {
        lent_.reset();
        pace_.note(slow);
        done();
    };
    if (!isSlow()) {
        finish(TickPace::takesLong([&] { work(*timeline_); }));
        return;
    }
    // If this is cancelled, the timeline stays lent until another takes its place.
    lent_ = Lent{timeline_->recording(), timeline_->trail()};
    job_.start([timeline = timeline_, work = std::move(work), finish](const Job::Link& link) {
        const bool slow = TickPace::takesLong([&] { work(*timeline); });
        link.post([finish, slow] { finish(slow); });
    });
}

void CurrentRun::advance(const Input& input) {
    move([input](Timeline& timeline) { timeline.advance(input); }, [this, from = tick_] { noteAdvance(from); });
}

void CurrentRun::noteAdvance(int from) {
    while (!marks_.empty() && marks_.back().tick > from)
        marks_.pop_back();
    oldTrail_.reset();
    for (const Event& event : timeline_->simulation().events()) {
        if (const std::optional<Mark> mark = markOf(event))
            marks_.push_back(*mark);
        if (event.type == EventType::Death)
            kept_.current().deaths.push_back(event.position);
    }
    // The playhead may have been moved back meanwhile.
    tick_ = tick_ < from ? tick_ : from + 1;
    takeFrame();
    seekForAWhile();
}

void CurrentRun::seek(int tick) {
    if (!timeline_)
        return;
    tick_ = std::clamp(tick, 0, length());
    seekForAWhile();
}

void CurrentRun::seekForAWhile() {
    // The job of a stale run is its replay, which a slow seek would cancel.
    if (!timeline_ || lent_ || (isSlow() && !current_))
        return;
    const auto arrive = [this] {
        if (timeline_->tick() != tick_)
            seeking_.start();
        else if (frame_.tick != tick_)
            takeFrame();
    };
    if (timeline_->tick() == tick_)
        arrive();
    else
        move([tick = tick_](Timeline& timeline) { seekWithinSlice(timeline, tick); }, arrive);
}

void CurrentRun::takeFrame() {
    previous_ = std::exchange(frame_, timeline_->simulation().frame());
    if (previous_.tick + 1 != frame_.tick)
        previous_ = frame_;
    emit moved();
}

} // namespace jw::inline playtest
