#include "editor/playtest/runs/marks.h"

#include "game/hosts/qt/words.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace jw::inline playtest {

std::optional<Mark> markOf(const Event& event) {
    constexpr std::pair<EventType, MarkKind> kinds[] = {
        {EventType::Land, MarkKind::Landing},  {EventType::Jump, MarkKind::Jump},
        {EventType::Spring, MarkKind::Jump},   {EventType::Trigger, MarkKind::Trigger},
        {EventType::Pickup, MarkKind::Pickup}, {EventType::Checkpoint, MarkKind::Checkpoint},
        {EventType::Death, MarkKind::Death},   {EventType::Won, MarkKind::Win},
        {EventType::Door, MarkKind::Door},     {EventType::Key, MarkKind::Pickup},
        {EventType::Unlock, MarkKind::Trigger}};
    for (const auto& [type, kind] : kinds) {
        if (type == event.type)
            return Mark{event.tick, kind, event.position};
    }
    return std::nullopt;
}

std::vector<Mark> marksOf(std::span<const Event> events) {
    std::vector<Mark> marks;
    for (const Event& event : events) {
        if (const std::optional<Mark> mark = markOf(event))
            marks.push_back(*mark);
    }
    return marks;
}

QString markName(MarkKind kind) {
    switch (kind) {
    case MarkKind::Landing: return translated(JW_TEXT("Landing"));
    case MarkKind::Jump: return translated(JW_TEXT("Take-off"));
    case MarkKind::Trigger: return translated(JW_TEXT("Trigger"));
    case MarkKind::Pickup: return translated(JW_TEXT("Pickup"));
    case MarkKind::Checkpoint: return translated(JW_TEXT("Checkpoint"));
    case MarkKind::Door: return translated(JW_TEXT("Door"));
    case MarkKind::Death: return translated(JW_TEXT("Death"));
    case MarkKind::Win: return translated(JW_TEXT("Goal"));
    }
    return {};
}

void paintMark(QPainter& painter, MarkKind kind, QPointF at) {
    painter.save();
    painter.translate(at);
    painter.setPen(QPen(Qt::white, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QPen stroke(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    switch (kind) {
    case MarkKind::Landing:
        painter.setBrush(runInk::shade());
        painter.drawEllipse(QPointF(), 3.2, 3.2);
        break;
    case MarkKind::Jump:
        painter.setBrush(ink::selection);
        painter.drawPolygon(QPolygonF({{0, -5.5}, {5, 3.5}, {-5, 3.5}}));
        break;
    case MarkKind::Trigger:
        painter.setBrush(ink::path);
        painter.drawPolygon(QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}));
        break;
    case MarkKind::Pickup:
        painter.setBrush(ink::warning);
        painter.drawEllipse(QPointF(), 4.8, 4.8);
        break;
    case MarkKind::Checkpoint:
        painter.setBrush(QColor(0x0e, 0xb5, 0xb0));
        painter.drawRoundedRect(QRectF(-4.5, -4.5, 9, 9), 2, 2);
        break;
    case MarkKind::Door: {
        QPainterPath arch(QPointF(5, 6));
        arch.arcTo(-5, -7, 10, 10, 0, 180);
        arch.lineTo(-5, 6);
        arch.closeSubpath();
        painter.setBrush(runInk::door);
        painter.drawPath(arch);
        painter.setPen(stroke);
        painter.drawPoint(QPointF(2, 1));
        break;
    }
    case MarkKind::Death:
        painter.setBrush(ink::error);
        painter.drawEllipse(QPointF(), 7, 7);
        painter.setPen(stroke);
        painter.drawLine(QLineF(-2.6, -2.6, 2.6, 2.6));
        painter.drawLine(QLineF(-2.6, 2.6, 2.6, -2.6));
        break;
    case MarkKind::Win:
        painter.setBrush(runInk::good);
        painter.drawEllipse(QPointF(), 7, 7);
        painter.setPen(stroke);
        painter.drawPolyline(QPolygonF({{-3.2, 0.2}, {-0.9, 2.6}, {3.2, -2.4}}));
        break;
    }
    painter.restore();
}

QString clockText(int tick) {
    constexpr int ticksPerMinute = 60 * ticksPerSecond;
    return QString::number(tick / ticksPerMinute) + ':' + secondsText(tick % ticksPerMinute).rightJustified(5, '0');
}

QString secondsText(int ticks) { return QLocale().toString(ticks * secondsPerTick, 'f', 2); }

} // namespace jw::inline playtest
