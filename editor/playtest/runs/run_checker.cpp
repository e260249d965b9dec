#include "editor/playtest/runs/run_checker.h"

#include "editor/document/document.h"
#include "editor/playtest/after_edit.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/replay/run_check.h"

namespace jw::inline playtest {

RunChecker::RunChecker(Workbench& workbench) : workbench_(workbench) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &RunChecker::check);
    connect(&workbench, &Workbench::levelChanged, this, &RunChecker::forget);
    connect(&workbench, &Workbench::documentSwitched, this, &RunChecker::forget);
    forget();
}

int RunChecker::count(Status status) const {
    return static_cast<int>(std::ranges::count(entries_, status, &Entry::status));
}

void RunChecker::forget() {
    job_.cancel();
    const Handles runs = workbench_.document().level().ofKind(Kind::Run);
    if (runs.empty() && entries_.empty())
        return;
    entries_.clear();
    for (const Handle handle : runs)
        entries_.push_back({handle});
    delay_.start(delayAfterEdit(workbench_.document()));
    emit reset();
}

void RunChecker::check() {
    job_.start([this, level = workbench_.document().level()](const Job::Link& link) {
        int index = 0;
        for (const Handle handle : level.ofKind(Kind::Run)) {
            Result<RunVerdict> verdict = checkRun(level, *level[handle].as<Run>(), link.cancelled);
            if (link.cancelled())
                return;
            link.post([this, handle, at = index++, verdict = std::move(verdict)] {
                const Level& now = workbench_.document().level();
                entries_[static_cast<std::size_t>(at)] =
                    verdict ? Entry{handle, verdict->passed ? Status::Passed : Status::Failed, verdict->tick,
                                    wordsAbout(now, verdict->message)}
                            : Entry{handle, Status::Unplayable, 0, wordsAbout(now, verdict.problem().message)};
                emit checked(at);
            });
        }
    });
}

} // namespace jw::inline playtest
