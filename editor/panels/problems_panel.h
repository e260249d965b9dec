#pragma once

#include "editor/workbench/fwd.h"
#include "editor/workbench/refresher.h"
#include "game/level/problem.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;
class QTreeWidget;

namespace jw::inline panels {

/// Lists the current level's problems, goes to each, and applies its fix. It also counts them in the status bar.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workbench& workbench);
    QSize sizeHint() const override;

private:
    void refresh();
    void count();
    void showFix();
    void goToCurrent(bool demonstrate);
    void fixCurrent();
    const Problem* current() const;

    Workbench& workbench_;
    QTreeWidget* list_;
    QLabel* summary_;
    QPushButton* fix_;
    QToolButton* badge_;
    Refresher listRefresher_;
    Refresher badgeRefresher_;
    Problems listed_;
};

} // namespace jw::inline panels
