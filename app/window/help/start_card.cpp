#include "app/window/help/start_card.h"

#include "editor/workbench/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace jw::inline window {
namespace {

class RoomyButton : public QPushButton {
public:
    using QPushButton::QPushButton;
    QSize sizeHint() const override { return QPushButton::sizeHint() + QSize(18, 8); }
};

} // namespace

StartCard::StartCard(const QString& title, const QString& words)
    : picturePlace_(new QWidget), buttons_(new QHBoxLayout) {
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    picturePlace_->setMinimumHeight(90);
    picturePlace_->setCursor(Qt::PointingHandCursor);
    QLabel* sentence = makeQuietLabel(words);
    sentence->setAlignment(Qt::AlignTop);
    sentence->setMinimumHeight(3 * fontMetrics().lineSpacing());
    buttons_->addStretch();
    auto* text = new QVBoxLayout;
    text->setContentsMargins(14, 12, 14, 14);
    text->setSpacing(6);
    text->addWidget(makeHeading(title, 1.35));
    text->addWidget(sentence);
    text->addLayout(buttons_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(picturePlace_, 1);
    column->addLayout(text);
}

QPushButton* StartCard::addButton(const char* name, const QString& text, const std::function<void()>& run) {
    auto* button = new RoomyButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    if (buttons_->count() == 1) {
        // The accent is the same blue in both themes.
        QPalette accent;
        accent.setColor(QPalette::Button, palette().color(QPalette::Highlight));
        accent.setColor(QPalette::Mid, palette().color(QPalette::Highlight));
        accent.setColor(QPalette::ButtonText, palette().color(QPalette::HighlightedText));
        button->setPalette(accent);
    }
    connect(button, &QPushButton::clicked, this, run);
    buttons_->insertWidget(buttons_->count() - 1, button);
    return button;
}

void StartCard::setPicture(const QImage& picture) {
    picture_ = picture;
    update();
}

void StartCard::paintEvent(QPaintEvent*) {
    constexpr double radius = 10;
    const QRectF card = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(card, radius, radius);
    if (!picture_.isNull()) {
        const QSize place = picturePlace_->size();
        const qreal ratio = devicePixelRatio();
        const QImage filling = picture_.scaled(place * ratio, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QBrush brush(filling);
        brush.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio)
                               .translate(0, std::round((place.height() * ratio - filling.height()) * 0.6)));
        painter.setClipRect(picturePlace_->geometry());
        painter.setBrush(brush);
        painter.drawRoundedRect(card, radius, radius);
        painter.setClipping(false);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(palette().color(underMouse() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRoundedRect(card, radius, radius);
}

void StartCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && picturePlace_->geometry().contains(event->pos()))
        findChild<QPushButton*>()->click();
}

} // namespace jw::inline window
