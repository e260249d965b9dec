#include "editor/playtest/advice/mend_bar.h"

#include "editor/playtest/action_button.h"
#include "editor/playtest/advice/mend_offers.h"
#include "editor/workbench/elided_label.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace jw::inline playtest {

namespace {

QLabel* makeMendLabel(const QString& name) {
    auto* label = new ElidedLabel;
    label->setObjectName(name);
    return label;
}

void setMendWords(QLabel& label, const QString& words) {
    label.setText(words);
    label.setToolTip(plainTooltip(words));
}

} // namespace

MendBar::MendBar(Workbench& workbench, MendOffers& offers)
    : offers_(offers), heading_(makeMendLabel("mendHeading")), progress_(new QProgressBar) {
    setObjectName("mendBar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    progress_->setAccessibleName(tr("Searching for mends"));
    progress_->setRange(0, 0);
    progress_->setFixedSize(120, 8);
    auto* close = new QToolButton;
    close->setObjectName("mendClose");
    close->setIcon(workbench.actions().find("prove.hide")->icon());
    close->setToolTip(tr("Takes the offers away."));
    close->setAccessibleName(tr("Hide the offers"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, &offers, &MendOffers::dismiss);

    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(progress_);
    top->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 4, 2);
    column->setSpacing(1);
    column->addLayout(top);
    auto* abreast = new QHBoxLayout;
    abreast->setSpacing(8);
    column->addLayout(abreast);
    for (int index = 0; index < static_cast<int>(MendOptions{}.most); ++index) {
        auto* button = new QToolButton;
        button->setObjectName("mendApply" + QString::number(index + 1));
        button->setText(tr("Apply %1").arg(index + 1));
        button->setToolTip(tr("Makes this change, as one undo step."));
        button->installEventFilter(this);
        connect(button, &QToolButton::clicked, this, [this, index] { offers_.applyMend(index); });
        mends_.push_back(addRow(button, "mendWords" + QString::number(index + 1)));
        mends_.back().widget->installEventFilter(this);
        abreast->addWidget(mends_.back().widget, 1);
    }
    feel_ = addRow(makeActionButton(workbench, "prove.feel", true), "feelWords");
    column->addWidget(feel_.widget);
    feel_.button->setAutoRaise(false);
    connect(&offers, &MendOffers::changed, this, &MendBar::showOffers);
    showOffers();
}

MendBar::Row MendBar::addRow(QToolButton* button, const QString& name) {
    const Row row{new QWidget, makeMendLabel(name), button};
    auto* line = new QHBoxLayout(row.widget);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(button);
    line->addWidget(row.words, 1);
    return row;
}

void MendBar::showOffers() {
    const std::optional<MendOffer>& feel = offers_.feel();
    const bool feelAlone = offers_.words().isEmpty();
    setMendWords(*heading_,
                 feelAlone ? tr("No route was found for this player, but a stronger one wins.") : offers_.words());
    progress_->setVisible(offers_.isBusy());
    for (std::size_t i = 0; i < mends_.size(); ++i) {
        mends_[i].widget->setVisible(i < offers_.mends().size());
        setMendWords(*mends_[i].words, i < offers_.mends().size() ? offers_.mends()[i].words : QString());
    }
    feel_.widget->setVisible(feel.has_value());
    feel_.widget->layout()->setContentsMargins(0, feelAlone ? 0 : 3, 0, 0);
    setMendWords(*feel_.words, !feel       ? QString()
                               : feelAlone ? feel->words
                                           : tr("Or leave the level as it is: %1").arg(feel->words));
    setVisible(!feelAlone || feel);
}

bool MendBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    for (std::size_t i = 0; i < mends_.size(); ++i) {
        const bool ofRow = watched == mends_[i].widget;
        if (!ofRow && watched != mends_[i].button)
            continue;
        if (type == (ofRow ? QEvent::Enter : QEvent::FocusIn))
            offers_.show(static_cast<int>(i));
        else if (type == (ofRow ? QEvent::Leave : QEvent::FocusOut))
            offers_.show(-1);
    }
    return false;
}

} // namespace jw::inline playtest
