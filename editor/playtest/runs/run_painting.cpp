#include "editor/playtest/runs/run_painting.h"

#include "editor/tools/overlay.h"
#include "game/draw/draw_list.h"

#include <QPainter>

#include <map>

namespace jw::inline playtest {
namespace {

void traceTrail(Overlay& overlay, const Trail& trail, int from, int to, const QPen& pen, std::string_view room) {
    // QPainter is slow on a long line that crosses itself, so it gets short pieces of what can be seen.
    constexpr qsizetype longestPiece = 64;
    const CanvasView& view = overlay.view();
    const Bounds visible = view.visible().grown(view.metres(pen.widthF()));
    QPainter& painter = overlay.painter();
    painter.setPen(pen);
    QPolygonF piece;
    const auto flush = [&] {
        if (piece.size() > 1)
            painter.drawPolyline(piece);
        piece.clear();
    };
    to = std::min(to, static_cast<int>(trail.player.size()) - 1);
    for (int tick = std::max(from, 0); tick < to; ++tick) {
        const PlayerFrame& here = trail.player[static_cast<std::size_t>(tick)];
        const Vec2 next = trail.player[static_cast<std::size_t>(tick) + 1].position;
        Bounds step{here.position, here.position};
        step.add(next);
        if (here.dead || !visible.meets(step) || !trail.isIn(room, tick) || trail.leapsAt(tick + 1)) {
            flush();
            continue;
        }
        if (piece.empty())
            piece << view.toScreen(here.position);
        const QPointF point = view.toScreen(next);
        if ((point - piece.last()).manhattanLength() >= 3 || tick + 1 == to)
            piece << point;
        if (piece.size() == longestPiece)
            flush();
    }
    flush();
}

} // namespace

void paintPath(Overlay& overlay, const Trail& trail, int from, int to, const Stroke& stroke, std::string_view room) {
    for (const QPen& pen : {stroke.edge(), stroke.pen()})
        traceTrail(overlay, trail, from, to, pen, room);
}

void paintPath(Overlay& overlay, const Trail& trail, const Stroke& stroke, std::string_view room) {
    paintPath(overlay, trail, 0, trail.ticks, stroke, room);
}

void paintMarks(Overlay& overlay, std::span<const Mark> marks) {
    const Bounds visible = overlay.view().visible().grown(overlay.view().metres(8));
    std::array<QPointF, static_cast<std::size_t>(MarkKind::Win) + 1> last;
    last.fill({-100, -100});
    for (const Mark& mark : marks) {
        const QPointF at = overlay.view().toScreen(mark.at);
        QPointF& before = last[static_cast<std::size_t>(mark.kind)];
        if (!visible.contains(mark.at) || (at - before).manhattanLength() < 8)
            continue;
        before = at;
        paintMark(overlay.painter(), mark.kind, at);
    }
}

void paintHeat(Overlay& overlay, std::span<const Vec2> points) {
    struct Cell {
        Vec2 sum;
        int count = 0;
    };
    const CanvasView& view = overlay.view();
    const double side = std::max(1.5, view.metres(24));
    std::map<std::pair<double, double>, Cell> cells;
    int most = 3;
    for (const Vec2 point : points) {
        Cell& cell = cells[{std::floor(point.x / side), std::floor(point.y / side)}];
        cell.sum += point;
        most = std::max(most, ++cell.count);
    }
    const Bounds visible = view.visible().grown(side);
    QPainter& painter = overlay.painter();
    for (const auto& [key, cell] : cells) {
        const Vec2 centre = cell.sum / cell.count;
        if (!visible.contains(centre))
            continue;
        const double heat = static_cast<double>(cell.count) / most;
        const double radius = std::min(side * view.zoom * (0.7 + 0.5 * heat), 400.0);
        QRadialGradient glow(view.toScreen(centre), radius);
        glow.setColorAt(0, QColor(255, qRound(40 + 190 * heat), 40, qRound(150 + 80 * heat)));
        glow.setColorAt(0.45, QColor(240, 40, 40, qRound(90 + 90 * heat)));
        glow.setColorAt(1, QColor(220, 20, 60, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawEllipse(glow.center(), radius, radius);
        if (cell.count > 1)
            overlay.label(centre, QString("×%1").arg(cell.count), {24, 0});
    }
}

void drawNearbyTrail(DrawList& list, const Trail& trail, int tick) {
    constexpr int reach = 3 * ticksPerSecond;
    constexpr int every = 3;
    const int last = std::min(tick + reach, static_cast<int>(trail.player.size()) - 1);
    for (int at = std::max(tick - reach, 0) / every * every; at <= last; at += every) {
        const PlayerFrame& player = trail.player[static_cast<std::size_t>(at)];
        if (player.dead || trail.visitAt(at) != trail.visitAt(tick) ||
            distance(player.position, trail.player[static_cast<std::size_t>(tick)].position) < 0.45)
            continue;
        const double nearness = std::max(0.0, 1 - std::abs(at - tick) / (1.0 * reach));
        list.disc(player.position, 2.6 / list.viewport().scale,
                  faded(rgb(at <= tick ? runInk::trail.rgb() : 0xffffff), nearness));
    }
}

} // namespace jw::inline playtest
