#include "editor/playtest/play/current_run.h"

#include "editor/document/open_project.h"
#include "editor/playtest/after_edit.h"
#include "editor/playtest/open_game.h"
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
    connect(&workbench.project(), &OpenProject::changed, this, &CurrentRun::followOtherLevels);
    connect(&workbench, &Workbench::documentAdded, this, [this](Document& added) {
        kept_.of(added).path = playPathOf(added);
        connect(&added, &Document::fileChanged, this, [this, document = &added] { followPath(*document); });
        connect(&added, &Document::changed, this, [this, document = &added](const Edit& edit) {
            if (document != document_ && affectsPlay(edit))
                followOtherLevels();
        });
    });
    connect(&workbench, &Workbench::documentAboutToClose, this, [this](Document& document) {
        deaths_.erase(playPathOf(document));
        if (document.isModified())
            QTimer::singleShot(0, this, &CurrentRun::followOtherLevels);
    });
}

void CurrentRun::load(Recording recording, int tick, std::shared_ptr<const Trail> old, const std::string& origin,
                      std::optional<Entry> entry) {
    clear();
    entry_ = std::move(entry);
    oldTrail_ = std::move(old);
    room_ = playPathOf(workbench_.document());
    origin_ = origin.empty() ? room_ : origin;
    const int within = std::clamp(tick, 0, recording.ticks());
    reset(std::move(recording), within);
    replay(0);
    emit changed();
}

void CurrentRun::startAfresh(Recording beginning, const std::string& origin) {
    // The files of other levels may have changed since they were read.
    const bool alone = isCurrent() && timeline() && levels()->count() == 1 && origin_ == room_ && !entry_;
    if (!alone || (!origin.empty() && origin != origin_) || recording().start != beginning.start ||
        recording().abilities != beginning.abilities) {
        load(std::move(beginning), 0, {}, origin);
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
    entry_.reset();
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

void CurrentRun::followOtherLevels() {
    if (!exists() || (origin_ == room_ && levels() && levels()->count() == 1 && !failure()))
        return;
    replay(0);
    emit changed();
}

void CurrentRun::followPath(Document& document) {
    const std::string path = playPathOf(document);
    const std::string before = std::exchange(kept_.of(document).path, path);
    if (before == path)
        return;
    deaths_[path] = std::exchange(deaths_[before], {});
    for (std::string* named : {&room_, &origin_, &kept_.of(document).origin}) {
        if (*named == before)
            *named = path;
    }
    for (std::optional<Entry>* entry : {&entry_, &kept_.of(document).entry}) {
        if (*entry && (*entry)->path == before)
            (*entry)->path = path;
    }
    if (!exists())
        return;
    oldTrail_.reset();
    replay(0);
    emit changed();
}

void CurrentRun::followDocument(Document& document) {
    if (document_ && exists())
        kept_.of(*document_) = {recording(), tick(), oldTrail_, origin_, room_, entry_};
    document_ = &document;
    room_ = playPathOf(document);
    Kept kept = std::exchange(kept_.of(document), {.path = room_});
    const auto isHere = [this](const VisitPtr& visit) { return visit->entry.path == room_; };
    if (trail() && std::ranges::any_of(trail()->visits, isHere)) {
        // Its frames must have the handles of the tab's level.
        replay(0);
        emit changed();
    } else if (kept.recording) {
        load(std::move(*kept.recording), kept.tick, std::move(kept.oldTrail), kept.origin, std::move(kept.entry));
    } else {
        clear();
    }
}

void CurrentRun::replay(int graceMilliseconds) {
    markStale();
    job_.startSoon(
        [this, serial = ++replays_, game = gameBeginningIn(workbench_, origin_), at = tick(), entry = entry_,
         inputs = recording()](const Job::Link& link) mutable {
            if (!entry)
                entry = firstEntry(game, inputs.abilities);
            Result<Timeline> made = Timeline::resume(game, *entry, std::move(inputs), at, link.cancelled);
            if (link.cancelled())
                return;
            if (made) {
                link.post([this, serial, replayed = std::make_shared<Timeline>(std::move(*made))] {
                    takeReplay(replayed, serial == replays_);
                });
                return;
            }
            const Result<Level> first = game.load(entry->path);
            Problems errors = first ? findErrors(*first) : Problems();
            if (errors.empty())
                errors.push_back(made.problem());
            for (Problem& error : errors)
                error.file = entry->path;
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
    marks_.clear();
    addMarks(replayed->trail().events, replayed->trail());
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
    addMarks(timeline()->events(), *trail());
    for (const Event& event : timeline()->events()) {
        if (event.type == EventType::Death)
            deaths_[trail()->visitOf(event).entry.path].push_back(event.position);
    }
}

void CurrentRun::addMarks(std::span<const Event> events, const Trail& trail) {
    for (Mark& mark : marksOf(events)) {
        if (mark.kind == MarkKind::Door && trail.leapsAt(mark.tick))
            mark.leadsTo = levelTitle(workbench_, trail.visits[trail.visitAt(mark.tick)]->entry.path);
        marks_.push_back(std::move(mark));
    }
}

} // namespace jw::inline playtest
