#include "editor/playtest/runs/repair_action.h"

#include "editor/document/document.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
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
        [this] { repair(*likeliestRun()); }, [this] { return !repairing_ && likeliestRun(); });
    const auto refresh = [this] { workbench_.actions().refresh(); };
    connect(this, &RepairAction::changed, this, refresh);
    connect(&checker, &RunChecker::checked, this, refresh);
    connect(&checker, &RunChecker::reset, this, &RepairAction::cancel);
}

const RunChecker::Entry* RepairAction::likeliestRun() const {
    const RunChecker::Entry* first = nullptr;
    for (const RunChecker::Entry& entry : checker_.entries()) {
        if (entry.status != RunChecker::Status::Failed)
            continue;
        if (!entry.ofProject && std::ranges::binary_search(workbench_.document().selection(), entry.handle))
            return &entry;
        if (!first)
            first = &entry;
    }
    return first;
}

bool RepairAction::isRepairing(const RunChecker::Entry& entry) const {
    return repairing_ && repairing_->handle == entry.handle && repairing_->ofProject == entry.ofProject;
}

void RepairAction::repair(const RunChecker::Entry& run) {
    repairing_ = run;
    report_.clear();
    workbench_.showDock("runs");
    const std::optional<GameSource> game =
        run.ofProject ? std::optional(gameBeginningIn(workbench_, checker_.originOf(run))) : std::nullopt;
    job_.start([this, game, level = currentLevelAsPlayed(workbench_),
                failing = *checker_.holderOf(run)[run.handle].as<Run>()](const Job::Link& link) {
        Result<RunRepair> repair = game
                                       ? replaceRoute(*game, failing, {.seconds = repairLimits.seconds}, link.cancelled)
                                       : repairRun(level, failing, repairLimits, link.cancelled);
        link.post([this, done = repair ? std::move(*repair) : RunRepair{.message = repair.problem().message}] {
            finish(done);
        });
    });
    emit changed();
}

void RepairAction::cancel() {
    job_.cancel();
    if (!repairing_ && report_.isEmpty())
        return;
    repairing_.reset();
    report_.clear();
    emit changed();
}

void RepairAction::finish(const RunRepair& repair) {
    const RunChecker::Entry entry = *std::exchange(repairing_, std::nullopt);
    const Level holder = checker_.holderOf(entry);
    const Object& before = holder[entry.handle];
    const std::string origin = checker_.originOf(entry);
    if (repair.run) {
        const auto store = [&](EditBuilder& edit) { *edit.change(entry.handle).as<Run>() = *repair.run; };
        if (!entry.ofProject) {
            workbench_.document().edit(tr("Repair Run"), store);
        } else if (!editProjectRuns(workbench_, tr("Repair Run"), store)) {
            emit changed();
            return;
        }
        const Result<Recording> recording = recordingOf(gameBeginningIn(workbench_, origin), *repair.run);
        // A kept trail does not say which level each of its points is in.
        if (recording && !playback_.isPlaying())
            run_.load(*recording, repair.firstChange,
                      entry.ofProject ? nullptr : std::make_shared<const Trail>(keptTrail(*before.as<Run>())), origin);
    }
    report_ = (repair.run ? tr("“%1” is repaired. %2") : tr("“%1” could not be repaired. %2"))
                  .arg(objectTitle(holder, before), wordsAbout(holder, repair.message));
    emit changed();
}

} // namespace jw::inline playtest
