#include "editor/canvas/canvas.h"
#include "editor/tools/create/pieces.h"
#include "game/draw/wire_routes.h"
#include "tests/editor/soak/soak.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

namespace jw::test {
namespace {

Handles sendersIn(const Level& level) {
    Handles senders = level.ofKind(Kind::Logic);
    for (const Handle zone : level.ofKind(Kind::Zone)) {
        for (const ZoneType type : {ZoneType::Trigger, ZoneType::Plate, ZoneType::Lever, ZoneType::Pickup}) {
            if (isZoneOf(&level[zone], type))
                senders.push_back(zone);
        }
    }
    return senders;
}

bool wiresDiffer(const Level& before, const Level& after) {
    const auto wires = [](const Level& level) {
        std::vector<Wire> all;
        for (const Handle handle : level.handles()) {
            if (const std::vector<Wire>* own = level[handle].wires())
                all.insert(all.end(), own->begin(), own->end());
        }
        return all;
    };
    return wires(before) != wires(after);
}

void drawWire(Soak& s, Vec2 from, Vec2 to) {
    s.trigger("tool.wire");
    s.countSteps("wires drawn", wiresDiffer, [&] { s.drag(from, to); });
    s.showCanvas();
}

Vec2 placeOfOne(Soak& s, std::span<const Handle> handles) {
    return handles.empty() ? Vec2() : s.w.level()[s.random.pick(handles)].position;
}

/// With a wire to it and one from it.
void placeGate(Soak& s) {
    s.showCanvas();
    s.trigger(QString("tool.logic.") + s.random.pick(gatePieces()).name);
    const Vec2 at = s.somePoint();
    const auto hasMore = [](const Level& before, const Level& after) {
        return after.ofKind(Kind::Logic).size() > before.ofKind(Kind::Logic).size();
    };
    s.countSteps("gates placed", hasMore, [&] { s.drag(at, at); });
    drawWire(s, placeOfOne(s, sendersIn(s.w.level())), at);
    drawWire(s, at, placeOfOne(s, s.w.level().handles()));
}

/// Between gates, this makes loops.
void wireAnything(Soak& s) {
    s.showCanvas();
    const Level& level = s.w.level();
    const Vec2 from = placeOfOne(s, sendersIn(level));
    drawWire(s, from, s.random.chance(0.4) ? placeOfOne(s, level.ofKind(Kind::Logic)) : placeOfOne(s, level.handles()));
}

void useWireMenu(Soak& s) {
    s.showCanvas();
    s.trigger("tool.wire");
    Points middles;
    for (const Handle sender : sendersIn(s.w.level())) {
        for (const WireRoute& route : wireRoutes(s.w.level(), s.w.level()[sender]))
            middles.push_back(route.middle());
    }
    const Vec2 middle = middles.empty() ? Vec2() : s.random.pick(middles);
    if (middles.empty() || !s.bringIntoView(middle, middle))
        return;
    const QPoint at = s.w.toCanvas(middle).toPoint();
    QContextMenuEvent click(QContextMenuEvent::Mouse, at, s.w.canvas().mapToGlobal(at));
    QApplication::sendEvent(&s.w.canvas(), &click);
    const QMenu* menu = s.w.find<QMenu>("wire-menu");
    QAction* chosen = nullptr;
    for (; menu && (chosen || menu->isVisible()); menu = chosen->menu()) {
        QList<QAction*> entries = menu->actions();
        entries.removeIf([](const QAction* entry) { return entry->isSeparator() || !entry->isVisible(); });
        chosen = s.random.pick(entries);
    }
    if (chosen)
        s.countSteps("wires changed", wiresDiffer, [chosen] { chosen->trigger(); });
    s.showCanvas();
}

} // namespace

std::vector<Habit> wiringHabits() { return {{3, placeGate}, {3, wireAnything}, {5, useWireMenu}}; }

} // namespace jw::test
