#pragma once

#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"

#include <QListView>

namespace jw::inline panels {

/// The undo steps of the current level. Choosing one goes to the level as it was just after it.
class HistoryPanel : public QListView {
    Q_OBJECT

public:
    explicit HistoryPanel(Workbench& workbench);

private:
    class Steps;
    void refresh();

    Workbench& workbench_;
    Steps* steps_;
    Refresher refresher_;
    bool refreshing_ = false;
};

} // namespace jw::inline panels
