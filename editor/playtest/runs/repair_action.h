#pragma once

#include "editor/playtest/runs/run_checker.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"
#include "game/level/level.h"

namespace jw::inline solver {
struct RunRepair;
}

namespace jw::inline playtest {

class CurrentRun;
class Playback;

/// Repair Run: has the solver mend a stored run that fails, in the background, and stores it as one undo step.
class RepairAction : public QObject {
    Q_OBJECT

public:
    RepairAction(Workbench& workbench, RunChecker& checker, CurrentRun& run, Playback& playback);

    /// An edit, or a change of level, stops a repair.
    bool isRepairing(const RunChecker::Entry& entry) const;
    bool isBusy() const { return repairing_.has_value(); }
    /// What came of the last repair, until the next edit.
    const QString& report() const { return report_; }
    void repair(const RunChecker::Entry& run);
    void cancel();

signals:
    void changed();

private:
    /// The selected run if it fails, or else the first that does.
    const RunChecker::Entry* likeliestRun() const;
    void finish(const RunRepair& repair);

    Workbench& workbench_;
    RunChecker& checker_;
    CurrentRun& run_;
    Playback& playback_;
    std::optional<RunChecker::Entry> repairing_;
    QString report_;
    Job job_;
};

} // namespace jw::inline playtest
