#include "editor/playtest/current_run.h"

#include "editor/playtest/after_edit.h"
#include "game/level/validate.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace jw {

namespace {

/// A replay that is this quick may finish although the mouse has moved on, so that the trail follows a drag.
constexpr int replayGraceMilliseconds = 250;
constexpr std::chrono::milliseconds seekSlice{12};

void seekWithinSlice(Timeline& timeline, int tick) {
    std::stop_source deadline;
    const std::jthread alarm([&deadline](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, seekSlice, [] { return false; });
        deadline.request_stop();
    });
    timeline.seek(tick, deadline.get_token());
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

void CurrentRun::clear() {
    job_.cancel();
    timeline_.reset();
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
        oldTrail_ = std::make_shared<const Trail>(timeline_->trail());
    replay(workbench_.document().inGesture() ? replayGraceMilliseconds : 0);
    emit changed();
}

void CurrentRun::followDocument(Document& document) {
    if (document_ && exists()) {
        Kept& left = kept_.of(*document_);
        left.recording = timeline_ ? timeline_->recording() : *pending_;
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
         recording = timeline_ ? timeline_->recording() : *pending_](const Job::Link& link) mutable {
            Result<Timeline> made = Timeline::resume(level, std::move(recording), tick, link.stop());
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
    pending_.reset();
    current_ = current;
    frame_ = previous_ = timeline_->simulation().frame();
    marks_ = marksOf(timeline_->trail().events);
    seekForAWhile();
    emit changed();
    emit moved();
}

void CurrentRun::advance(const Input& input) {
    while (!marks_.empty() && marks_.back().tick > tick_)
        marks_.pop_back();
    oldTrail_.reset();
    timeline_->advance(input);
    tick_ = timeline_->tick();
    for (const Event& event : timeline_->simulation().events()) {
        if (const std::optional<Mark> mark = markOf(event))
            marks_.push_back(*mark);
        if (event.type == EventType::Death)
            kept_.current().deaths.push_back(event.position);
    }
    takeFrame();
}

void CurrentRun::seek(int tick) {
    if (!timeline_)
        return;
    tick_ = std::clamp(tick, 0, length());
    seekForAWhile();
}

void CurrentRun::seekForAWhile() {
    if (!timeline_)
        return;
    if (timeline_->tick() + 1 == tick_)
        timeline_->seek(tick_);
    else if (timeline_->tick() != tick_)
        seekWithinSlice(*timeline_, tick_);
    if (timeline_->tick() != tick_)
        seeking_.start();
    else if (frame_.tick != tick_)
        takeFrame();
}

void CurrentRun::takeFrame() {
    previous_ = std::exchange(frame_, timeline_->simulation().frame());
    if (previous_.tick + 1 != frame_.tick)
        previous_ = frame_;
    emit moved();
}

} // namespace jw
