#include "game/draw/physics_overlay.h"
#include "game/sim/simulation.h"
#include "tests/support/testing.h"

namespace jw {

class PhysicsOverlayTest : public QObject {
    Q_OBJECT

    static DrawList drawn(const DebugView& view) {
        DrawList list;
        list.begin({});
        drawPhysicsOverlay(list, view);
        return list;
    }
    static DebugView seenAfter(int ticks) {
        Result<Simulation> simulation = Simulation::create(test::levelFrom(R"(<box y="-0.5" width="9"/>
            <crate id="crate" x="2" y="0.5"/><joint type="rope" b="crate" ax="2" ay="3" length="4"/>)"));
        for (int i = 0; i < ticks; ++i)
            simulation->tick(Input{});
        return simulation->debugView(Viewport{}.visible());
    }

private slots:
    void showsEachKindOfThingWhereItIs() {
        const DebugView all = seenAfter(5);
        const auto meets = [](const DebugView& view, Vec2 point) {
            const DrawList list = drawn(view);
            const Vec2 wanted = list.viewport().toScreen(point);
            return std::ranges::any_of(list.items(), [&](const DrawItem& item) {
                return item.type == DrawItem::Type::Line && std::ranges::any_of(list.pointsOf(item), [&](PixelPoint p) {
                           return distance({p.x, p.y}, wanted) < 9;
                       });
            });
        };
        const auto only = [&](auto DebugView::*part) {
            DebugView view;
            view.*part = all.*part;
            return view;
        };
        QVERIFY(meets(only(&DebugView::shapes), {-4.5, -1}) && meets(only(&DebugView::shapes), {2.5, 1}));
        QVERIFY(meets(only(&DebugView::joints), {2, 3}));
        QVERIFY(meets(only(&DebugView::contacts), {1.5, 0}));
        QVERIFY(meets(only(&DebugView::boxes), {1.45, 1.05}));
        QVERIFY(meets(only(&DebugView::massCentres), {2, 0.5}));
        QVERIFY(!meets(all, {0, 2}));
    }

    void aSleepingBodyHasAnotherColour() {
        const auto crateColour = [](DebugView view) {
            std::erase_if(view.shapes, [](const auto& shape) { return shape.role == DebugView::Role::Static; });
            DebugView shapes;
            shapes.shapes = view.shapes;
            return drawn(shapes).items().back().colour;
        };
        QVERIFY(crateColour(seenAfter(5)) == crateColour(seenAfter(10)));
        QVERIFY(crateColour(seenAfter(5)) != crateColour(seenAfter(200)));
    }
};
JW_TEST(PhysicsOverlayTest)

} // namespace jw

#include "physics_overlay_test.moc"
