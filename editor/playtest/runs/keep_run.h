#pragma once

#include "editor/workbench/fwd.h"
#include "game/replay/trail.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QListWidget;

namespace jw::inline playtest {

/// Asks what a run is called and what it must achieve. It offers only what the run does achieve.
class KeepRunDialog : public QDialog {
    Q_OBJECT

public:
    KeepRunDialog(Workbench& workbench, const GameSource& game, const Recording& recording, const Trail& trail);
    Object object() const;

private:
    Run run_;
    QLineEdit* name_;
    QComboBox* expect_;
    QListWidget* pickups_;
    QCheckBox* timed_;
    QDoubleSpinBox* within_;
};

/// Shows that dialog, and adds the run to the current level, where the game begins, or to the project of a whole game.
void askToKeepRun(Workbench& workbench, const GameSource& game, const Recording& recording, const Trail& trail);

} // namespace jw::inline playtest
