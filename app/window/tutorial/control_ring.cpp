#include "app/window/tutorial/control_ring.h"

#include "app/window/tutorial/guide_strip.h"

#include <QPainter>
#include <QToolBar>

namespace jw::inline window {

ControlRing::ControlRing(QWidget& window) : QWidget(&window) {
    setObjectName("guide.ring");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void ControlRing::pointAt(const QWidget* control) {
    if (!control || control->window() != parentWidget())
        return hide();
    constexpr int arrowRoom = 26;
    const auto* bar = qobject_cast<const QToolBar*>(control->parentWidget());
    fromBelow_ = bar && bar->orientation() == Qt::Horizontal;
    const QRect around = QRect(control->mapTo(parentWidget(), QPoint()), control->size()).adjusted(-2, -2, 2, 2);
    const QRect whole = around.adjusted(0, 0, fromBelow_ ? 0 : arrowRoom, fromBelow_ ? arrowRoom : 0);
    if (whole == geometry() && !isHidden())
        return;
    ring_ = QRect({}, around.size());
    setGeometry(whole);
    raise();
    show();
    update();
}

void ControlRing::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(guideColour, 3));
    painter.drawRoundedRect(QRectF(ring_).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
    painter.translate(fromBelow_ ? QPointF(width() / 2.0, ring_.height()) : QPointF(ring_.width(), height() / 2.0));
    painter.rotate(fromBelow_ ? 90 : 0);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(guideColour);
    painter.drawPolygon(QPolygonF({{1, 0}, {13, -11}, {13, -5}, {24, -5}, {24, 5}, {13, 5}, {13, 11}}));
}

} // namespace jw::inline window
