#pragma once

#include "editor/playtest/runs/run_checker.h"
#include "game/sim/fwd.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace jw::inline playtest {

class CurrentRun;
class Playback;
class RepairAction;

/// Lists the level's stored runs, green or red, and adds their tally to the status bar.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    RunsPanel(Workbench& workbench, RunChecker& checker, RepairAction& repair, CurrentRun& run, Playback& playback);

private:
    QToolButton* addButton(const char* id, const QString& icon, const QString& text, const QString& tip);
    void showAll();
    void showEntry(int index);
    void showTally();
    void enableButtons();
    const RunChecker::Entry* chosen() const;
    /// Says so if the chosen run cannot be read.
    std::optional<Recording> chosenRecording();
    void showOnCanvas();
    void revealWhenReady();
    void remove();

    Workbench& workbench_;
    RunChecker& checker_;
    RepairAction& repair_;
    CurrentRun& run_;
    Playback& playback_;
    QTreeWidget* list_;
    QLabel* empty_;
    QLabel* report_;
    QToolButton* tally_;
    QToolButton* repairButton_ = nullptr;
    std::vector<QToolButton*> buttons_;
    bool revealing_ = false;
};

} // namespace jw::inline playtest
