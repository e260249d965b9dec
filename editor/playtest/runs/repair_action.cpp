#include "editor/playtest/runs/repair_action.h"

#include "editor/document/document.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/runs/run_checker.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/replay/run_check.h"
#include "game/solver/repair.h"

#include <algorithm>

namespace jw::inline playtest {

RepairAction::RepairAction(Workbench& workbench, RunChecker& checker, CurrentRun& run, Playback& playback)
    : workbench_(workbench), checker_(checker), run_(run), playback_(playback) {
    workbench.actions().add(
        {.id = "prove.repair",
         .text = tr("&Repair Run"),
         .tooltip = tr("Finds new inputs for a stored run that fails, so that it does again what it expects."),
         .menu = Menu::Prove,
         .section = 10,
         .icon = "repair-run"},
        [this] { repair(likeliestRun()); },
        [this] { return repairing_ == Handle::None && likeliestRun() != Handle::None; });
    const auto refresh = [this] { workbench_.actions().refresh(); };
    connect(this, &RepairAction::changed, this, refresh);
    connect(&checker, &RunChecker::checked, this, refresh);
    connect(&checker, &RunChecker::reset, this, &RepairAction::cancel);
}

Handle RepairAction::likeliestRun() const {
    Handle first = Handle::None;
    for (const RunChecker::Entry& entry : checker_.entries()) {
        if (entry.status != RunChecker::Status::Failed || entry.ofProject)
            continue;
        if (std::ranges::binary_search(workbench_.document().selection(), entry.handle))
            return entry.handle;
        if (first == Handle::None)
            first = entry.handle;
    }
    return first;
}

void RepairAction::repair(Handle run) {
    repairing_ = run;
    report_.clear();
    workbench_.showDock("runs");
    job_.start([this, run, level = workbench_.document().level()](const Job::Link& link) {
        Result<RunRepair> repair = repairRun(level, *level[run].as<Run>(), repairLimits, link.cancelled);
        link.post([this, done = repair ? std::move(*repair) : RunRepair{.message = repair.problem().message}] {
            finish(done);
        });
    });
    emit changed();
}

void RepairAction::cancel() {
    job_.cancel();
    if (repairing_ == Handle::None && report_.isEmpty())
        return;
    repairing_ = Handle::None;
    report_.clear();
    emit changed();
}

void RepairAction::finish(const RunRepair& repair) {
    const Handle handle = std::exchange(repairing_, Handle::None);
    Document& document = workbench_.document();
    const Object before = document.level()[handle];
    const QString title = objectTitle(document.level(), before);
    const QString words = wordsAbout(document.level(), repair.message);
    if (repair.run) {
        document.edit(tr("Repair Run"), [&](EditBuilder& edit) { *edit.change(handle).as<Run>() = *repair.run; });
        if (!playback_.isPlaying())
            run_.load(*recordingOf(document.level(), *repair.run), repair.firstChange,
                      std::make_shared<const Trail>(keptTrail(*before.as<Run>())));
    }
    report_ = (repair.run ? tr("“%1” is repaired. %2") : tr("“%1” could not be repaired. %2")).arg(title, words);
    emit changed();
}

} // namespace jw::inline playtest
