#include "app/window/banner.h"

#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace jw::inline window {

Banner::Banner(QWidget* parent) : QWidget(parent), text_(makePlainLabel({})), button_(new QToolButton) {
    text_->setObjectName("banner");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setMaximumHeight(8 * fontMetrics().lineSpacing());
    QToolButton* close = makeIconButton("close", tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    button_->setObjectName("bannerOffer");
    button_->setAccessibleName(tr("Accept the offer"));
    button_->hide();
    connect(button_, &QToolButton::clicked, this, [this] {
        const std::function<void()> accept = accept_;
        withdrawOffer();
        accept();
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(36, 4, 4, 4);
    layout->addWidget(text_, 1);
    layout->addWidget(button_);
    layout->addWidget(close);
    hide();
}

void Banner::say(const QString& icon, const QColor& colour, const QString& text) {
    icon_ = icon;
    colour_ = colour;
    text_->setText(text);
    accept_ = nullptr;
    button_->hide();
    setVisible(!text.isEmpty());
    update();
}

void Banner::offer(const QString& button, std::function<void()> accept) {
    accept_ = std::move(accept);
    button_->setText(button);
    button_->setAccessibleDescription(button);
    button_->show();
}

void Banner::withdrawOffer() {
    if (accept_)
        say({}, {}, {});
}

void Banner::withdraw(const QString& text) {
    if (text_->text() == text)
        hide();
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), blended(palette().color(QPalette::Base), colour_, 0.17));
    themedIcon(icon_, colour_).paint(&painter, QRect(10, 0, 18, height()));
}

} // namespace jw::inline window
