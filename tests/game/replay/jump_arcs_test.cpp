#include "game/replay/jump_arcs.h"

#include "tests/support/testing.h"

#include <algorithm>

namespace jw {

class JumpArcsTest : public QObject {
    Q_OBJECT

    /// A ledge that ends at x = 0, and another after the gap.
    static Level ledges(double gap, double rise = 0) {
        Level level = test::levelFrom(R"(<player x="-18" y="0.4"/><box x="-10" y="-0.5" width="20"/>)");
        level.add(makeBox("far", BodyType::Static, {gap + 5, rise - 0.5}, {10, 1}));
        return level;
    }

    static Gap gapOf(double gap, double rise = 0) { return computeJumpArcs(ledges(gap, rise), {-1, 1})->gaps.at(0); }

private slots:
    void arcsAreThoseOfTheController() {
        const JumpArcs arcs = *computeJumpArcs(ledges(3), {-10, 2});
        JW_NEAR(arcs.feet.y, 0, 1e-6);
        QCOMPARE(arcs.arcs.size(), 8U);
        QVERIFY(arcs.gaps.empty());
        for (const JumpArc& arc : arcs.arcs) {
            JW_NEAR(arc.feet.front().x, -10, 0.05);
            JW_NEAR(std::ranges::max(arc.feet, {}, &Vec2::y).y, arc.held ? 2.2 : 1.2, 0.06);
            // 5 m/s for 2 * sqrt(2 * 2.2 / 20) s; from standing, less the 0.2 m that it takes to get up to speed.
            if (arc.held)
                JW_NEAR((arc.landing.value_or(Vec2{}).x - arc.feet.front().x) * arc.direction,
                        arc.running ? 4.72 : 4.55, 0.06);
        }
    }

    void aDashFromAPickupHasAnArcAndClearsAWiderGap() {
        Level level = ledges(7);
        QCOMPARE(computeJumpArcs(level, {-1, 1})->gaps.at(0).marginTicks, 0);
        level.add(Object::make("boots", {-15, 9}, Zone{.type = ZoneType::Pickup, .gives = Ability::Dash}));
        const JumpArcs arcs = *computeJumpArcs(level, {-10, 2});
        QCOMPARE(std::ranges::count(arcs.arcs, true, &JumpArc::dashes), 2);
        JW_NEAR(arcs.arcs.back().landing.value_or(Vec2{}).x, -10 + 4.72 + 2.8, 0.15);
        const Gap gap = computeJumpArcs(level, {-1, 1})->gaps.at(0);
        QVERIFY(gap.needsDash && gap.marginTicks > 0);
        JW_NEAR(gap.marginMetres, gapOf(7).marginMetres + 2.8, 0.15);
        QVERIFY(!computeJumpArcs(ledges(3), {-1, 1}, {}, true)->gaps.at(0).needsDash);
    }

    void aPointInsideTheLedgeFindsItsTop() { JW_NEAR(computeJumpArcs(ledges(3), {-10, -0.7})->feet.y, 0, 1e-6); }

    void overNothingThereAreNoArcs() { QVERIFY(computeJumpArcs(ledges(3), {1.5, 1})->arcs.empty()); }

    void whatThePlayerFallsThroughIsNoLedge() {
        for (const auto bits : {&Shape::category, &Shape::mask}) {
            Level level = ledges(3);
            Object ghost = makeBox("ghost", BodyType::Static, {-10, 1}, {4, 0.2});
            ghost.as<Body>()->shapes.front().*bits = 0;
            level.add(std::move(ghost));
            JW_NEAR(computeJumpArcs(level, {-10, 2})->feet.y, 0, 1e-6);
        }
    }

    void aLevelWithoutAPlayerUsesTheDefault() {
        QCOMPARE(computeJumpArcs(test::levelFrom(R"(<box width="20"/>)"), {0, 2})->arcs.size(), 8U);
    }

    void aJumpIntoTheGapDoesNotLand() {
        const JumpArcs arcs = *computeJumpArcs(ledges(9), {-0.5, 1});
        for (const JumpArc& arc : arcs.arcs)
            QCOMPARE(arc.landing.has_value(), arc.direction < 0);
    }

    void theMarginIsHowMuchWiderTheGapCouldBe() {
        const Gap gap = gapOf(4.5);
        JW_NEAR(gap.from.x, 0, 0.01);
        JW_NEAR(gap.to.x, 4.5, 0.01);
        JW_NEAR(gap.marginTicks, gap.marginMetres * 12 + 1, 2); // A tick is a twelfth of a metre.
        QVERIFY(gapOf(4.5 + gap.marginMetres - 0.05).marginTicks > 0);
        const Gap tooWide = gapOf(4.5 + gap.marginMetres + 0.3);
        QCOMPARE(tooWide.marginTicks, 0);
        JW_NEAR(tooWide.marginMetres, -0.3, 0.02);
    }

    void aLedgeTooHighSaysByHowMuch() {
        const Gap gap = gapOf(2, 2.7);
        QCOMPARE(gap.marginTicks, 0);
        JW_NEAR(gap.marginMetres, -0.5, 0.03);
    }
};
JW_TEST(JumpArcsTest)

} // namespace jw

#include "jump_arcs_test.moc"
