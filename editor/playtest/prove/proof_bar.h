#pragma once

#include "editor/workbench/fwd.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace jw::inline playtest {

class Explanation;
class GameProver;
class Prover;

/// The strip under the canvas that tells of the route or the survey while either is shown.
class ProofBar : public QWidget {
    Q_OBJECT

public:
    /// The Prove menu's actions must be declared.
    ProofBar(Workbench& workbench, Prover& prover, GameProver& gameProver, Explanation& explanation);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showProof();
    void growToWords();

    Prover& prover_;
    GameProver& gameProver_;
    Explanation& explanation_;
    QLabel* words_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QToolButton* searchAgain_;
    QToolButton* surveyAgain_;
    QToolButton* mend_;
    QToolButton* watch_;
    QToolButton* keep_;
    QToolButton* stuck_;
};

} // namespace jw::inline playtest
