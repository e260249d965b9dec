#include "editor/canvas/wire_marks.h"

#include "editor/canvas/stroke.h"
#include "editor/document/document.h"
#include "editor/tools/picker.h"
#include "game/base/geometry.h"
#include "game/draw/wire_routes.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"

#include <QPainter>

namespace jw::inline canvas {
namespace {

constexpr double labelArrowWidth = 12;

bool touchesSelection(const ToolContext& context, Handle sender, const WireRoute& route) {
    return context.document.isSelected(sender) || context.document.isSelected(route.target);
}

QString labelText(const ToolContext& context, Handle sender, const WireRoute& route) {
    return translated(wireLabel(WireRef{sender, route.index}.in(context.document.level())->action));
}

struct WireLabel {
    QRectF plate;
    QPointF onWire;
};

/// On the wire, or over one whose ends it would cover. It is kept in view on a wire that leaves it.
WireLabel placeLabel(const CanvasView& view, const QFontMetrics& metrics, const WireRoute& route, const QString& text) {
    QRectF plate({}, QSizeF(metrics.size(Qt::TextSingleLine, text)) + QSizeF(12 + labelArrowWidth, 4));
    Points shown = route.points;
    std::erase_if(shown, [inside = view.visible()](Vec2 point) { return !inside.contains(point); });
    const bool whole = shown.empty() || view.visible().grown(view.metres(-40)).contains(route.middle());
    const QPointF onWire = view.toScreen(whole ? route.middle() : shown[shown.size() / 2]);
    plate.moveCenter(onWire);
    const QRectF around = plate.adjusted(-11, -8, 11, 8);
    if (around.contains(view.toScreen(route.points.front())) || around.contains(view.toScreen(route.points.back())))
        plate.translate(0, -std::clamp(0.45 * view.zoom + 14, 24.0, 60.0));
    return {plate, onWire};
}

void paintWireLabel(QPainter& painter, const WireLabel& label, const QString& text) {
    const QRectF& plate = label.plate;
    painter.setPen(QPen(ink::wire, 1.2));
    painter.drawLine(label.onWire, plate.center());
    painter.setBrush(QColor(24, 27, 34, 235));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.drawText(plate.adjusted(0, 0, -labelArrowWidth, 0), Qt::AlignCenter | Qt::TextSingleLine, text);
    const QPointF tip(plate.right() - 10, plate.center().y() + 2);
    painter.drawPolyline(QPolygonF{tip + QPointF(-3, -3), tip, tip + QPointF(3, -3)});
}

void paintWire(Overlay& overlay, const Points& points, bool bold) {
    const CanvasView& view = overlay.view();
    // The head stops short of the handle that lies on the end.
    const Vec2 way = points.back() - points[points.size() - 2];
    const Vec2 unit = length(way) > 0 ? way / length(way) : Vec2{1, 0};
    const Vec2 tip = points.back() - unit * view.metres(bold ? 4 : 0);
    overlay.polyline(points, QColor(40, 26, 8, bold ? 150 : 70), Qt::SolidLine, bold ? 4.5 : 3);
    overlay.polyline(points, wireStroke.colour, wireStroke.style, bold ? 2.5 : wireStroke.width);
    if (distance(points.front(), points.back()) > view.metres(16))
        overlay.arrow(tip - unit * view.metres(5), tip, ink::wire);
}

} // namespace

void paintWires(Overlay& overlay, const ToolContext& context, Handle sender, double opacity) {
    const Level& level = context.document.level();
    const std::vector<WireRoute> routes = wireRoutes(level, level[sender]);
    for (const WireRoute& route : routes) {
        const bool bold = touchesSelection(context, sender, route);
        overlay.painter().setOpacity(bold ? 1 : opacity);
        paintWire(overlay, route.points, bold);
        overlay.painter().setOpacity(1);
        if (bold && (isContainer(level[route.target].kind()) || level[route.target].is(Trait::Cells)))
            overlay.box(boundsWithContents(level, {&route.target, 1}), ink::wire, 0, Qt::DashLine);
    }
    for (const WireRoute& route : routes) {
        if (context.soleSelection() == Handle::None || !touchesSelection(context, sender, route))
            continue;
        const QString text = labelText(context, sender, route);
        paintWireLabel(overlay.painter(), placeLabel(context.view, overlay.painter().fontMetrics(), route, text), text);
    }
}

std::optional<WireRef> wireLabelAt(const ToolContext& context, const QFontMetrics& metrics, QPointF point) {
    const Level& level = context.document.level();
    const Handle sole = context.soleSelection();
    if (sole == Handle::None)
        return {};
    Handles senders = isContainer(level[sole].kind()) ? context.picker.markedNear(context.view.visible())
                                                      : level.referrers(level[sole].id);
    senders.push_back(sole);
    std::optional<WireRef> found;
    for (const Handle sender : senders)
        for (const WireRoute& route : wireRoutes(level, level[sender]))
            if (touchesSelection(context, sender, route) && context.picker.isOpen(sender) &&
                placeLabel(context.view, metrics, route, labelText(context, sender, route)).plate.contains(point))
                found = WireRef{sender, route.index};
    return found;
}

std::optional<WireRef> wireNear(const ToolContext& context, Vec2 point) {
    const Level& level = context.document.level();
    const auto isOn = [&](Handle end) {
        return !level[end].is(Trait::Cells) && context.picker.scene().bounds(end).contains(point);
    };
    for (const Handle sender : context.picker.markedNear(Bounds{point, point}.grown(context.reach())))
        for (const WireRoute& route : wireRoutes(level, level[sender]))
            if (distanceToLine(route.points, false, point) <= context.reach() && context.picker.isOpen(sender) &&
                !isOn(sender) && !isOn(route.target))
                return WireRef{sender, route.index};
    return {};
}

} // namespace jw::inline canvas
