#pragma once

#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"

namespace jw::inline playtest {

/// Lets the selected bodies fall until they rest, in the background, and keeps the result as one undo step.
class SettleAction : public QObject {
    Q_OBJECT

public:
    explicit SettleAction(Workbench& workbench);

private:
    void start();
    void callOff();

    Workbench& workbench_;
    Job job_;
};

} // namespace jw::inline playtest
