#include "editor/playtest/runs/run_checker.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/playtest/after_edit.h"
#include "editor/playtest/open_game.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/replay/run_check.h"

namespace jw::inline playtest {

RunChecker::RunChecker(Workbench& workbench) : workbench_(workbench) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &RunChecker::check);
    connect(&workbench, &Workbench::levelChanged, this, &RunChecker::forget);
    connect(&workbench, &Workbench::documentSwitched, this, &RunChecker::forget);
    connect(&workbench.project(), &OpenProject::changed, this, &RunChecker::forget);
    forget();
}

int RunChecker::count(Status status) const {
    return static_cast<int>(std::ranges::count(entries_, status, &Entry::status));
}

const Level& RunChecker::holderOf(const Entry& entry) const {
    return entry.ofProject ? projectRuns_ : workbench_.document().level();
}

std::string RunChecker::originOf(const Entry& entry) const {
    return entry.ofProject ? projectPath_ : playPathOf(workbench_.document());
}

void RunChecker::forget() {
    job_.cancel();
    const ProjectFile* project = projectOfCurrentLevel(workbench_);
    projectRuns_ = project ? project->project.shared : Level();
    projectPath_ = project ? project->path : "";
    const bool hadNone = std::exchange(entries_, {}).empty();
    for (const bool ofProject : {false, true}) {
        for (const Handle handle : holderOf({.ofProject = ofProject}).ofKind(Kind::Run))
            entries_.push_back({handle, ofProject});
    }
    if (hadNone && entries_.empty())
        return;
    delay_.start(delayAfterEdit(workbench_.document()));
    emit reset();
}

void RunChecker::check() {
    std::vector<std::pair<std::shared_ptr<const GameSource>, ObjectPtr>> runs;
    std::array<std::shared_ptr<const GameSource>, 2> games;
    for (const Entry& entry : entries_) {
        std::shared_ptr<const GameSource>& game = games[entry.ofProject ? 1 : 0];
        if (!game)
            game = std::make_shared<const GameSource>(gameBeginningIn(workbench_, originOf(entry)));
        runs.emplace_back(game, holderOf(entry).share(entry.handle));
    }
    job_.start([this, runs = std::move(runs)](const Job::Link& link) {
        for (std::size_t at = 0; at < runs.size(); ++at) {
            Result<RunVerdict> verdict = checkRun(*runs[at].first, *runs[at].second->as<Run>(), link.cancelled);
            if (link.cancelled())
                return;
            link.post([this, at, verdict = std::move(verdict)] {
                Entry& entry = entries_[at];
                entry.status = !verdict ? Status::Unplayable : verdict->passed ? Status::Passed : Status::Failed;
                entry.tick = verdict ? verdict->tick : 0;
                if (!verdict && !verdict.problem().file.empty() && verdict.problem().file != originOf(entry))
                    entry.words = placedWords(workbench_, verdict.problem());
                else
                    entry.words = wordsAbout(holderOf(entry), verdict ? verdict->message : verdict.problem().message);
                emit checked(static_cast<int>(at));
            });
        }
    });
}

} // namespace jw::inline playtest
