#pragma once

#include "editor/panels/inspector/door_directory.h"
#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"
#include "game/level/level.h"

#include <QWidget>

#include <map>

class QScrollArea;
class QBoxLayout;
class QLabel;

namespace jw::inline panels {

class SectionBox;

/// Shows and edits the properties of the selection, or the level's own while nothing is selected.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Workbench& workbench);
    QSize sizeHint() const override;

private:
    void refresh();
    void refreshSoon();
    void showHeading();
    SectionBox& boxFor(std::string_view key);

    Workbench& workbench_;
    Refresher refresher_;
    DoorDirectory doors_;
    QLabel* title_;
    QLabel* subtitle_;
    QScrollArea* scroll_;
    QWidget* form_;
    QBoxLayout* sections_;
    std::map<std::string_view, SectionBox*> boxes_;
    std::vector<SectionBox*> shown_;
    std::shared_ptr<const Handles> handles_; ///< The selection that is shown; null once it has changed.
    int shape_ = -1;
};

} // namespace jw::inline panels
