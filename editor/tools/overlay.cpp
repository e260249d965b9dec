#include "editor/tools/overlay.h"

#include "game/draw/clipping.h"

#include <QPainter>

#include <algorithm>

namespace jw::inline tools {

void Overlay::line(Vec2 from, Vec2 to, QColor colour, Qt::PenStyle style, double width) {
    // QPainter would dash all of a line that is miles long.
    const auto shown = clipSegment(from, to, view_.visible().grown(view_.metres(8)));
    if (!shown)
        return;
    painter_.setPen(QPen(colour, width, style, Qt::FlatCap));
    painter_.drawLine(view_.toScreen(lerp(from, to, shown->from)), view_.toScreen(lerp(from, to, shown->to)));
}

void Overlay::polyline(std::span<const Vec2> points, QColor colour, Qt::PenStyle style, double width) {
    std::size_t from = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (i + 1 < points.size() && distance(points[from], points[i]) < view_.metres(1.5))
            continue;
        line(points[from], points[i], colour, style, width);
        from = i;
    }
}

void Overlay::outline(std::span<const Vec2> points, QColor colour, double fill, Qt::PenStyle style) {
    if (points.empty())
        return;
    if (fill > 0) {
        QPolygonF polygon;
        for (const Vec2 point : points)
            polygon << view_.toScreen(point);
        QColor inside = colour;
        inside.setAlphaF(static_cast<float>(fill));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(inside);
        painter_.drawPolygon(polygon);
    }
    polyline(points, colour, style);
    line(points.back(), points.front(), colour, style);
}

void Overlay::box(const Bounds& b, QColor colour, double fill, Qt::PenStyle style) {
    if (!b.empty())
        outline(Points{b.min, {b.max.x, b.min.y}, b.max, {b.min.x, b.max.y}}, colour, fill, style);
}

void Overlay::arrow(Vec2 from, Vec2 to, QColor colour, Qt::PenStyle style) {
    line(from, to, colour, style);
    if (distance(from, to) < view_.metres(4))
        return;
    const Vec2 back = (from - to) / distance(from, to) * view_.metres(10);
    outline(Points{to, to + rotated(back, 24), to + rotated(back, -24)}, colour, 1);
}

void Overlay::grip(Vec2 at, GripLook look, QColor colour, bool lit) {
    if (!view_.visible().grown(view_.metres(10)).contains(at))
        return;
    const QPointF p = view_.toScreen(at);
    const QPen ring(lit ? QColor(Qt::white) : colour, 1.5);
    const auto cross = [&](double arm) {
        painter_.drawLine(p - QPointF(arm, 0), p + QPointF(arm, 0));
        painter_.drawLine(p - QPointF(0, arm), p + QPointF(0, arm));
    };
    painter_.setPen(ring);
    painter_.setBrush(lit ? colour : QColor(Qt::white));
    switch (look) {
    case GripLook::Square: painter_.drawRect(QRectF(p.x() - 3.5, p.y() - 3.5, 7, 7)); break;
    case GripLook::Round: painter_.drawEllipse(p, 4.5, 4.5); break;
    case GripLook::Diamond:
        painter_.drawPolygon(QPolygonF{p + QPointF(6, 0), p + QPointF(0, 6), p - QPointF(6, 0), p - QPointF(0, 6)});
        break;
    case GripLook::Plus:
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(lit ? colour.darker(130) : colour);
        painter_.drawEllipse(p, 5, 5);
        painter_.setPen(QPen(Qt::white, 1.3));
        cross(2.2);
        break;
    case GripLook::Turn:
        painter_.setPen(Qt::NoPen);
        painter_.drawEllipse(p, 8.5, 8.5);
        painter_.setPen(ring);
        painter_.drawArc(QRectF(p.x() - 4.5, p.y() - 4.5, 9, 9), 50 * 16, 290 * 16);
        painter_.drawPolyline(QPolygonF{p + QPointF(4.3, -6), p + QPointF(4.3, -2), p + QPointF(0.3, -2)});
        break;
    case GripLook::Cross:
        painter_.drawEllipse(p, 4, 4);
        cross(8);
        break;
    }
}

void Overlay::label(Vec2 at, const QString& text, QPointF shift) {
    if (text.isEmpty())
        return;
    QRectF plate({}, painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 6));
    plate.moveCenter(view_.toScreen(at) + shift);
    if (view_.visible().contains(at)) {
        plate.moveLeft(std::max(2.0, std::min(plate.left(), view_.size.width() - plate.width() - 2)));
        plate.moveTop(std::max(2.0, std::min(plate.top(), view_.size.height() - plate.height() - 2)));
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(24, 27, 34, 215));
    painter_.drawRoundedRect(plate, 4, 4);
    painter_.setPen(Qt::white);
    painter_.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace jw::inline tools
