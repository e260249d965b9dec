#include "app/window/tutorial/guide_strip.h"

#include "editor/workbench/controls.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace jw::inline window {
namespace {

/// A click leaves the keys with the canvas or the game.
QToolButton* makeGuideButton(const char* name, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

GuideStrip::GuideStrip()
    : title_(makeHeading({}, 1.15)), finished_(new ElidedLabel), words_(new QLabel),
      back_(makeGuideButton("guide.back", tr("Back"))), next_(makeGuideButton("guide.next", tr("Skip"))) {
    setObjectName("guide");
    setAccessibleName(tr("Tutorial"));
    title_->setObjectName("guide.title");
    finished_->setForegroundRole(QPalette::PlaceholderText);
    words_->setObjectName("guide.words");
    words_->setTextFormat(Qt::RichText);
    words_->setTextInteractionFlags(Qt::NoTextInteraction);
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignTop);
    QFont larger = font();
    larger.setPixelSize(QFontInfo(font()).pixelSize() * 9 / 8);
    words_->setFont(larger);
    // So that the canvas holds still from step to step.
    words_->setMinimumHeight(2 * words_->fontMetrics().lineSpacing() + 2);
    QToolButton* leave = makeIconButton("close", tr("Leave the tutorial. Help > Tutorial goes on from here."));
    leave->setObjectName("guide.leave");
    leave->setFocusPolicy(Qt::TabFocus);
    connect(back_, &QToolButton::clicked, this, &GuideStrip::backClicked);
    connect(next_, &QToolButton::clicked, this, &GuideStrip::nextClicked);
    connect(leave, &QToolButton::clicked, this, &GuideStrip::leaveClicked);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(4);
    heading->addWidget(title_);
    heading->addSpacing(10);
    heading->addWidget(finished_, 1);
    for (QToolButton* button : {back_, next_, leave})
        heading->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 5, 6, 9);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(words_);
    hide();
}

void GuideStrip::showPage(const Page& page) {
    if (std::exchange(page_, page) == page)
        return;
    const bool over = page.step == page.steps;
    title_->setText(over ? page.title : tr("%1 of %2: %3").arg(page.step + 1).arg(page.steps).arg(page.title));
    finished_->setText(page.finished.isEmpty() ? QString() : tr("Done: %1").arg(page.finished));
    words_->setText(page.words);
    back_->setEnabled(page.step > 0);
    next_->setText(over ? tr("Finish") : page.done ? tr("Next") : tr("Skip"));
    update();
}

void GuideStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QColor base = palette().color(QPalette::Base);
    painter.fillRect(rect(), blended(base, guideColour, 0.09));
    for (int step = 0; step < page_.steps; ++step) {
        const int left = width() * step / page_.steps;
        painter.fillRect(left, height() - 5, width() * (step + 1) / page_.steps - left - 2, 5,
                         blended(base, guideColour, step <= page_.step ? 1 : 0.25));
    }
}

} // namespace jw::inline window
