#include "editor/playtest/prove/proof_bar.h"

#include "editor/playtest/action_button.h"
#include "editor/playtest/prove/proof_badge.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace jw::inline playtest {

ProofBar::ProofBar(Workbench& workbench, Prover& prover)
    : prover_(prover), words_(new QLabel), progress_(new QProgressBar),
      cancel_(makeActionButton(workbench, "prove.cancel", true)),
      searchAgain_(makeActionButton(workbench, "prove.route", true)),
      surveyAgain_(makeActionButton(workbench, "prove.survey", true)),
      watch_(makeActionButton(workbench, "prove.watch", true)), keep_(makeActionButton(workbench, "prove.keep")) {
    setObjectName("proofBar");
    words_->setObjectName("proofWords");
    words_->setTextFormat(Qt::PlainText);
    words_->setWordWrap(true);
    // A steady height keeps the canvas still while the words change.
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 6);
    progress_->setAccessibleName(tr("Progress of the search"));
    progress_->setToolTip(tr("How much of the way to the goal the search has covered."));
    progress_->setTextVisible(false);
    progress_->setFixedSize(120, 8);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 4, 2);
    row->setSpacing(4);
    row->addWidget(words_, 1);
    row->addWidget(progress_);
    for (QToolButton* button :
         {cancel_, watch_, keep_, searchAgain_, surveyAgain_, makeActionButton(workbench, "prove.hide")})
        row->addWidget(button);
    connect(&prover, &Prover::changed, this, &ProofBar::showProof);
    showProof();
}

void ProofBar::showProof() {
    const Proof& proof = prover_.proof();
    setVisible(proof.routeShown || proof.surveyShown);
    if (isHidden())
        return;
    const bool surveying = prover_.task() == Prover::Task::Survey;
    QStringList sentences;
    if (proof.routeShown && !surveying)
        sentences << routeWords(prover_);
    if (proof.surveyShown)
        sentences << surveyWords(prover_);
    sentences.removeDuplicates();
    words_->setText(sentences.join(' '));
    words_->setToolTip(plainTooltip(words_->text()));

    const bool busy = prover_.task() != Prover::Task::None;
    progress_->setVisible(busy);
    // Or it would paint the window at once, before all of it has heard of an edit.
    progress_->setUpdatesEnabled(false);
    progress_->setRange(0, surveying ? 0 : 100);
    progress_->setValue(prover_.progress() ? qRound(100 * prover_.progress()->share) : 0);
    progress_->setUpdatesEnabled(true);
    cancel_->setVisible(busy);
    watch_->setVisible(!busy && proof.routeShown && watch_->isEnabled());
    keep_->setVisible(!busy && proof.routeShown && prover_.winningRoute());
    searchAgain_->setVisible(!busy && proof.routeShown && !prover_.winningRoute());
    surveyAgain_->setVisible(!busy && !proof.surveyCurrent && (proof.surveyShown || prover_.winningRoute()));
}

} // namespace jw::inline playtest
