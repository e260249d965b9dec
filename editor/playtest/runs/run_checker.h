#pragma once

#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"
#include "game/level/level.h"

#include <QTimer>

namespace jw::inline playtest {

/// Keeps a verdict on each stored run of the current level and of its project, replaying them in the background after
/// each edit.
class RunChecker : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { Checking, Passed, Failed, Unplayable };
    struct Entry {
        Handle handle = Handle::None;
        bool ofProject = false;
        Status status = Status::Checking;
        int tick = 0; ///< Where it goes wrong, or meets its expectation.
        QString words{};
    };

    explicit RunChecker(Workbench& workbench);

    /// The level's, then the project's, in the order of their files.
    const std::vector<Entry>& entries() const { return entries_; }
    int count(Status status) const;
    /// The level that has the entry's handle.
    const Level& holderOf(const Entry& entry) const;
    /// For CurrentRun::origin().
    std::string originOf(const Entry& entry) const;

signals:
    /// Every verdict is forgotten, and there may be other runs.
    void reset();
    void checked(int index);

private:
    void forget();
    void check();

    Workbench& workbench_;
    std::vector<Entry> entries_;
    Level projectRuns_;
    std::string projectPath_;
    QTimer delay_;
    Job job_;
};

} // namespace jw::inline playtest
