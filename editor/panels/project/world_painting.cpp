#include "editor/document/open_project.h"
#include "editor/panels/project/world_rooms.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/theme.h"
#include "game/hosts/qt/words.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace jw::inline panels {
namespace {

class WorldPainter {
public:
    WorldPainter(QPainter& painter, const QPalette& palette, const Viewport& view)
        : painter_(painter), palette_(palette), view_(view) {}

    QPointF toScreen(Vec2 point) const {
        const Vec2 screen = view_.toScreen(point);
        return {screen.x, screen.y};
    }
    QRectF rectOf(const Room& room) const {
        return QRectF(toScreen(room.bounds().min), toScreen(room.bounds().max)).normalized();
    }

    void paintRoom(const Room& room, bool selected) {
        const QRectF rect = rectOf(room);
        if (room.card.picture.isNull()) {
            painter_.fillRect(rect, palette_.color(QPalette::Window));
            painter_.setPen(room.card.failure ? errorColour : palette_.color(QPalette::PlaceholderText));
            painter_.drawText(rect, Qt::AlignCenter | Qt::TextWordWrap,
                              room.card.failure ? translated(room.card.failure->message) : QString("…"));
        } else {
            painter_.drawImage(rect, room.card.picture);
        }
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(palette_.color(selected ? QPalette::Highlight : QPalette::Mid), selected ? 3 : 1));
        painter_.drawRect(rect);
    }

    void paintName(const Room& room, const LevelBadge& badge) {
        const QRectF rect = rectOf(room);
        const int line = painter_.fontMetrics().height();
        if (rect.width() < 3 * line)
            return;
        QRectF left(rect.left(), rect.top() - line - 3, rect.width(), line);
        QColor plate = palette_.color(QPalette::Base); // The name may lie over the room above.
        plate.setAlphaF(0.8F);
        painter_.fillRect(left, plate);
        const auto put = [&](const QIcon& icon, bool atEnd) {
            icon.paint(&painter_, QRectF(atEnd ? left.right() - line : left.left(), left.top(), line, line).toRect());
            left.adjust(atEnd ? 0 : line + 3, 0, atEnd ? -line - 3 : 0, 0);
        };
        if (room.isStart)
            put(themedIcon("home"), false);
        if (!badge.icon.isEmpty())
            put(themedIcon(badge.icon, badge.colour), true);
        if (const bool errors = room.card.count(Severity::Error) > 0; errors || room.card.count(Severity::Warning) > 0)
            put(severityIcon(errors ? Severity::Error : Severity::Warning), true);
        const QString name = room.card.name.isEmpty() ? QFileInfo(toQt(room.path)).completeBaseName() : room.card.name;
        painter_.setPen(palette_.color(QPalette::Text));
        painter_.drawText(left, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter_.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(left.width())));
    }

    /// In the room's corner: when it opens, and what it gives.
    void paintOrder(const Room& room, const LevelBadge& badge) {
        const QRectF rect = rectOf(room).adjusted(4, 4, -4, -4);
        const QFontMetrics metrics = painter_.fontMetrics();
        const int line = metrics.height() + 2;
        if (badge.order == 0 || rect.width() < line || rect.height() < line)
            return;
        const QString number = QString::number(badge.order);
        const QString words = badge.gains.isEmpty() ? number : number + "  +" + badge.gains;
        const QString text = metrics.horizontalAdvance(words) + line / 2.0 <= rect.width() ? words : number;
        const QRectF pill(rect.topLeft(), QSizeF(std::max(metrics.horizontalAdvance(text) + line / 2 + 2, line), line));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(halo);
        painter_.drawRoundedRect(pill, line / 2.0, line / 2.0);
        painter_.setPen(Qt::white);
        painter_.drawText(pill, Qt::AlignCenter | Qt::TextSingleLine, text);
    }

    /// It bows a little, so that it can be told from the floors that it runs along, and from its way back.
    void paintLink(Vec2 from, Vec2 to, bool arrow, Qt::PenStyle style) {
        const QPointF a = toScreen(from);
        const QPointF b = toScreen(to);
        const QPointF way = (arrow || b.x() > a.x() ? 1 : -1) * (b - a);
        const QPointF bend = (a + b) / 2 + 0.16 * QPointF(way.y(), -way.x());
        QPainterPath path(a);
        path.quadTo(bend, b);
        QPainterPath head;
        if (const double length = QLineF(bend, b).length(); arrow && length > 1) {
            const QPointF along = (b - bend) / length;
            const QPointF across(along.y(), -along.x());
            head.moveTo(b - 18 * along + 5 * across);
            head.lineTo(b - 8 * along);
            head.lineTo(b - 18 * along - 5 * across);
        }
        painter_.strokePath(path, QPen(halo, 5, Qt::SolidLine, Qt::RoundCap));
        painter_.strokePath(head, QPen(halo, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.strokePath(path, QPen(linkColour, 2.4, style, Qt::RoundCap));
        painter_.strokePath(head, QPen(linkColour, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    void paintDoor(const Room& room, Handle exit, bool lit) {
        const Object& door = room.card.exits[exit];
        const bool broken = std::ranges::count(room.card.doorProblems, door.id, &Problem::id) > 0;
        const bool leads = !door.as<Zone>()->to.empty() || !door.as<Zone>()->at.empty();
        const double radius = lit ? 8 : std::clamp(view_.scale, 2.5, 6.0);
        painter_.setPen(QPen(halo, 2));
        painter_.setBrush(broken ? errorColour : leads ? linkColour : QColor(Qt::white));
        painter_.drawEllipse(toScreen(room.positionOf(exit)), radius, radius);
    }

private:
    static constexpr QColor linkColour{0xff, 0xcb, 0x3d};
    static constexpr QColor halo{0x2a, 0x24, 0x40};

    QPainter& painter_;
    const QPalette& palette_;
    const Viewport& view_;
};

} // namespace

void paintWorld(QPainter& painter, const QPalette& palette, const Viewport& view, const WorldRooms& world,
                const WorldMarks& marks, const OpenProject& project) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    WorldPainter paint(painter, palette, view);
    const Bounds seen = view.visible().grown(30 / view.scale);
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < world.rooms.size(); ++i) {
        if (world.rooms[i].bounds().meets(seen))
            shown.push_back(i);
    }
    for (const std::size_t i : shown)
        paint.paintRoom(world.rooms[i], world.rooms[i].path == marks.selected);
    for (const RoomLink& link : world.links) {
        const bool isDoor = isZoneOf(&world.rooms[link.from.room].card.exits[link.from.exit], ZoneType::Door);
        paint.paintLink(world.positionOf(link.from), world.positionOf(link.to), !link.bothWays,
                        isDoor ? Qt::SolidLine : Qt::DashLine);
    }
    if (marks.linkFrom)
        paint.paintLink(world.positionOf(*marks.linkFrom), marks.linkTo, false, Qt::SolidLine);
    for (const std::size_t i : shown) {
        const Room& room = world.rooms[i];
        for (const Handle exit : room.card.exits.handles()) {
            if (const RoomSpot spot{i, exit}; isZoneOf(&room.card.exits[exit], ZoneType::Door))
                paint.paintDoor(room, exit, marks.hovered == spot || marks.linkFrom == spot);
        }
    }
    for (const std::size_t i : shown) {
        const LevelBadge badge = project.badge(toQt(world.rooms[i].path));
        paint.paintName(world.rooms[i], badge);
        paint.paintOrder(world.rooms[i], badge);
    }
}

} // namespace jw::inline panels
