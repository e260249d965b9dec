#include "editor/canvas/stroke.h"

#include <QPainter>

namespace jw::inline canvas {

QPen Stroke::pen() const {
    QPen pen(colour, width, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin);
    if (style == Qt::DotLine)
        pen.setDashPattern({1, 0.9});
    else if (style == Qt::DashLine)
        pen.setDashPattern({3, 1.3});
    return pen;
}

QPen Stroke::edge() const {
    const QColor under = qGray(colour.rgb()) < 115 ? QColor(255, 255, 255, 190) : QColor(20, 25, 36, 150);
    return {under, width + 2.2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}

void paintStroke(QPainter& painter, const QPolygonF& points, const Stroke& stroke) {
    for (const QPen& pen : {stroke.edge(), stroke.pen()}) {
        painter.setPen(pen);
        painter.drawPolyline(points);
    }
}

void paintStroke(Overlay& overlay, std::span<const Vec2> points, const Stroke& stroke) {
    QPolygonF shown;
    for (const Vec2 point : points)
        shown << overlay.view().toScreen(point);
    paintStroke(overlay.painter(), shown, stroke);
}

} // namespace jw::inline canvas
