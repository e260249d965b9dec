#pragma once

#include "editor/canvas/fwd.h"
#include "editor/playtest/prove/prover.h"
#include "editor/tools/fwd.h"
#include "game/solver/difficulty/difficulty.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace jw::inline playtest {

class DifficultyCurve;

/// Has simulated players try the current level, and then its project. While it is shown, their deaths are on the
/// canvas.
class DifficultyPanel : public QWidget {
    Q_OBJECT

public:
    DifficultyPanel(Workbench& workbench, Canvas& canvas, Prover& prover);

    /// Of the current level as it is now; null if that has not been rated.
    const Difficulty* difficulty();

protected:
    void showEvent(QShowEvent*) override { showRates(); }
    void hideEvent(QHideEvent*) override { emit heatChanged(); }

signals:
    void heatChanged();

private:
    void rate();
    void withdraw(Document& edited);
    void showRates();
    void paintDownfalls(Overlay& overlay);

    Workbench& workbench_;
    Prover& prover_;
    PerDocument<std::optional<Difficulty>> levels_;
    GameDifficulty project_;
    bool projectCurrent_ = false;
    QString note_; ///< What is under way, or why there are no rates.
    QLabel* words_;
    std::array<QProgressBar*, skills.size()> bars_{};
    std::array<QLabel*, skills.size()> percents_{};
    DifficultyCurve* curve_;
    Job job_;
};

} // namespace jw::inline playtest
