#include "editor/playtest/prove/proof_bar.h"

#include "editor/playtest/action_button.h"
#include "editor/playtest/prove/explanation.h"
#include "editor/playtest/prove/game_prover.h"
#include "editor/playtest/prove/proof_badge.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>

namespace jw::inline playtest {

ProofBar::ProofBar(Workbench& workbench, Prover& prover, GameProver& gameProver, Explanation& explanation)
    : prover_(prover), gameProver_(gameProver), explanation_(explanation), words_(new QLabel),
      progress_(new QProgressBar), cancel_(makeActionButton(workbench, "prove.cancel", true)),
      searchAgain_(makeActionButton(workbench, "prove.route", true)),
      surveyAgain_(makeActionButton(workbench, "prove.survey", true)),
      mend_(makeActionButton(workbench, "prove.mend", true)), watch_(makeActionButton(workbench, "prove.watch", true)),
      keep_(makeActionButton(workbench, "prove.keep")), stuck_(makeActionButton(workbench, "prove.stuck", true)) {
    setObjectName("proofBar");
    words_->setObjectName("proofWords");
    words_->setTextFormat(Qt::PlainText);
    words_->setWordWrap(true);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    words_->installEventFilter(this);
    progress_->setAccessibleName(tr("Progress of the search"));
    progress_->setToolTip(tr("How much of the way to the goal the search has covered."));
    progress_->setTextVisible(false);
    progress_->setFixedSize(120, 8);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 4, 0);
    row->setSpacing(4);
    row->addWidget(words_, 1);
    row->addWidget(progress_);
    for (QToolButton* button :
         {cancel_, stuck_, watch_, keep_, searchAgain_, surveyAgain_, mend_, makeActionButton(workbench, "prove.hide")})
        row->addWidget(button);
    connect(&prover, &Prover::changed, this, &ProofBar::showProof);
    connect(&gameProver, &GameProver::changed, this, &ProofBar::showProof);
    connect(&explanation, &Explanation::changed, this, &ProofBar::showProof);
    showProof();
}

void ProofBar::showProof() {
    const Proof& proof = prover_.proof();
    setVisible(proof.routeShown || proof.surveyShown || !gameProver_.words().isEmpty());
    if (isHidden())
        return setFixedHeight(cancel_->sizeHint().height() + 2);
    const bool surveying = prover_.task() == Prover::Task::Survey;
    QStringList sentences{gameProver_.words()};
    if (proof.routeShown && !surveying)
        sentences << routeWords(prover_);
    if (proof.surveyShown)
        sentences << surveyWords(prover_);
    sentences << explanation_.words();
    sentences.removeDuplicates();
    words_->setText(sentences.join(' ').trimmed());
    words_->setToolTip(plainTooltip(words_->text()));

    const bool ofGame = gameProver_.isBusy();
    const bool busy = ofGame || (prover_.task() != Prover::Task::None && (proof.routeShown || proof.surveyShown));
    progress_->setVisible(busy);
    // Or it would paint the window at once, before all of it has heard of an edit.
    progress_->setUpdatesEnabled(false);
    progress_->setRange(0, (ofGame ? !gameProver_.progress() : surveying) ? 0 : 100);
    progress_->setValue(qRound(
        100 * (ofGame ? gameProver_.progress().value_or(0) : prover_.progress().value_or(SearchProgress{}).share)));
    progress_->setUpdatesEnabled(true);
    cancel_->setVisible(busy);
    watch_->setVisible(!busy && (proof.routeShown || gameProver_.win()) && watch_->isEnabled());
    mend_->setVisible(!busy && (prover_.status() == Prover::Status::NoRoute || !proof.problems.empty()));
    stuck_->setVisible(!busy && gameProver_.standstill());
    // The reasons need the room, and the eye should find the button that helps.
    for (QToolButton* button : {watch_, searchAgain_, surveyAgain_})
        button->setToolButtonStyle(mend_->isHidden() && stuck_->isHidden() ? Qt::ToolButtonTextBesideIcon
                                                                           : Qt::ToolButtonIconOnly);
    keep_->setVisible(!busy && (gameProver_.win() || (proof.routeShown && prover_.winningRoute())));
    searchAgain_->setVisible(!busy && proof.routeShown && !prover_.winningRoute());
    surveyAgain_->setVisible(!busy && !proof.surveyCurrent &&
                             (proof.surveyShown || (proof.routeShown && proof.routeCurrent)));
    QMetaObject::invokeMethod(this, &ProofBar::growToWords, Qt::QueuedConnection);
}

/// It does not shrink while it is shown, which keeps the canvas still as the words change.
void ProofBar::growToWords() {
    constexpr int mostLines = 6;
    if (!isVisible())
        return;
    layout()->activate(); // Buttons that have just gone would still take the words' room.
    setFixedHeight(std::max(
        height(), std::min(words_->heightForWidth(words_->width()), mostLines * fontMetrics().lineSpacing()) + 2));
}

bool ProofBar::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &ProofBar::growToWords, Qt::QueuedConnection);
    return false;
}

} // namespace jw::inline playtest
