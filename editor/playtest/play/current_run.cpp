#include "editor/playtest/play/current_run.h"

#include "editor/playtest/after_edit.h"
#include "game/level/validators/validate.h"

namespace jw::inline playtest {

namespace {

/// A replay that is this quick may finish although the mouse has moved on, so that the trail follows a drag.
constexpr int replayGraceMilliseconds = 250;

} // namespace

CurrentRun::CurrentRun(Workbench& workbench) : workbench_(workbench), kept_(workbench) {
    polling_.setSingleShot(true);
    connect(&polling_, &QTimer::timeout, this, [this] { poll(); });
    connect(&workbench, &Workbench::levelChanged, this, &CurrentRun::followEdit);
    connect(&workbench, &Workbench::documentSwitched, this, &CurrentRun::followDocument);
}

void CurrentRun::load(Recording recording, int tick, std::shared_ptr<const Trail> old) {
    clear();
    oldTrail_ = std::move(old);
    document_ = &workbench_.document();
    const int within = std::clamp(tick, 0, recording.ticks());
    reset(std::move(recording), within);
    replay(0);
    emit changed();
}

void CurrentRun::startAfresh(std::optional<Vec2> start) {
    if (!isCurrent() || !timeline() || recording().start != start) {
        load({.start = start}, 0);
        return;
    }
    oldTrail_.reset();
    marks_.clear();
    startOver();
    emit changed();
    emit moved();
}

void CurrentRun::clear() {
    job_.cancel();
    reset();
    oldTrail_.reset();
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
    if (trail() && !oldTrail_)
        oldTrail_ = std::make_shared<const Trail>(*trail());
    replay(workbench_.document().inGesture() ? replayGraceMilliseconds : 0);
    emit changed();
}

void CurrentRun::followDocument(Document& document) {
    if (document_ && exists()) {
        Kept& left = kept_.of(*document_);
        left.recording = recording();
        left.tick = tick();
        left.oldTrail = oldTrail_;
    }
    clear();
    Kept& kept = kept_.of(document);
    if (std::optional<Recording> recording = std::exchange(kept.recording, {})) {
        load(std::move(*recording), kept.tick, std::move(kept.oldTrail));
    }
}

void CurrentRun::replay(int graceMilliseconds) {
    markStale();
    job_.startSoon(
        [this, serial = ++replays_, level = workbench_.document().level(), at = tick(),
         inputs = recording()](const Job::Link& link) mutable {
            Result<Timeline> made = Timeline::resume(level, std::move(inputs), at, link.cancelled);
            if (link.cancelled())
                return;
            if (made) {
                link.post([this, serial, replayed = std::make_shared<Timeline>(std::move(*made))] {
                    takeReplay(replayed, serial == replays_);
                });
                return;
            }
            Problems errors = findErrors(level);
            if (errors.empty())
                errors.push_back(made.problem());
            link.post([this, serial, errors = std::move(errors)] {
                if (serial != replays_)
                    return;
                if (!trail() && exists() && recording().inputs.empty())
                    clear();
                emit failed(errors);
            });
        },
        graceMilliseconds);
}

void CurrentRun::takeReplay(std::shared_ptr<Timeline> replayed, bool current) {
    marks_ = marksOf(replayed->trail().events);
    adopt(std::move(replayed), current);
    emit changed();
    emit moved();
}

void CurrentRun::askForPoll() { polling_.start(timeline() ? 0 : 1); }

void CurrentRun::noteAdvance(int from) {
    while (!marks_.empty() && marks_.back().tick > from)
        marks_.pop_back();
    if (isCurrent())
        oldTrail_.reset();
    for (const Event& event : timeline()->simulation().events()) {
        if (const std::optional<Mark> mark = markOf(event))
            marks_.push_back(*mark);
        if (event.type == EventType::Death)
            kept_.current().deaths.push_back(event.position);
    }
}

} // namespace jw::inline playtest
