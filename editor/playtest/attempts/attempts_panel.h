#pragma once

#include "editor/workbench/fwd.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace jw::inline playtest {

class Attempts;
class Playback;
struct OpenAttempt;

/// Lists the attempts with their outcomes, and has the action that opens more.
class AttemptsPanel : public QWidget {
    Q_OBJECT

public:
    AttemptsPanel(Workbench& workbench, Attempts& attempts, Playback& playback);

private:
    void layOut();
    void refresh();
    QString remarkOn(const OpenAttempt& attempt) const;
    void announce(const OpenAttempt& attempt);
    void askToOpen();
    /// These three are of the chosen attempt, which must have a trace.
    void reveal();
    void watch();
    void keep();

    Workbench& workbench_;
    Attempts& attempts_;
    Playback& playback_;
    QTreeWidget* list_;
    QLabel* empty_;
    QLabel* remark_;
    QToolButton* watch_;
    QToolButton* keep_;
    QToolButton* anyway_;
    QToolButton* remove_;
    QToolButton* clear_;
};

} // namespace jw::inline playtest
