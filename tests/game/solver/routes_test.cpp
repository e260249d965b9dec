#include "game/solver/search/polish.h"
#include "game/solver/search/tightness.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/levels.h"
#include "tests/game/solver/solving.h"

namespace jw {

class RoutesTest : public QObject {
    Q_OBJECT

    /// A ledge that ends at x = 0, and the goal after a gap.
    static Level gapLevel(double gap) {
        Level level = test::levelFrom(R"(<player x="-3" y="0.4"/><box x="-2" y="-0.5" width="4"/>)");
        level.add(makeBox("far", BodyType::Static, {gap + 4, -0.5}, {8, 1}));
        level.add(Object::make("goal", {gap + 7, 0.5}, Zone{}));
        return level;
    }

    static Solution routeOf(const Level& level, const Solution& previous = {}) {
        return *findRoute(level, {test::patientLimits, std::make_shared<const Solution>(previous)});
    }

private slots:
    void aGapTooWideRunsOutOfMovesAtItsEdge() {
        const Solution solution = routeOf(gapLevel(7));
        QCOMPARE(test::nameOf(solution.end), "out-of-moves");
        JW_NEAR(solution.progress.furthest.x, 0, 0.4);
        QVERIFY(distance(solution.trail.player.back().position, solution.progress.furthest) < 1e-9);
        QVERIFY(solution.progress.share > 0.1 && solution.progress.share < 0.5);
    }

    void eachLimitIsNamed() {
        const Level level = test::makeCourse(1, {.crates = 30, .broken = true});
        QCOMPARE(test::nameOf(findRoute(level, {{.seconds = 0.05, .threads = 1}})->end), "out-of-time");
        QCOMPARE(test::nameOf(findRoute(level, {{400, 3 << 20, 1}})->end), "out-of-memory");
        QCOMPARE(test::nameOf(findRoute(test::levelFrom("<goal/>"))->end), "no-player");
        QCOMPARE(test::nameOf(findRoute(test::levelFrom("<player/>"))->end), "no-goal");
        QVERIFY(!findRoute(test::levelFrom(R"(<player/><goal x="3"/><joint type="weld" b="nobody"/>)")));
    }

    void aLevelTooLargeForTheLimitsIsNotBuilt() {
        const Level level = test::withBoxesOverhead(gapLevel(3), 5000);
        const Solution cramped = *findRoute(level, {{400, 4 << 20, 1}});
        QCOMPARE(test::nameOf(cramped.end), "out-of-memory");
        QCOMPARE(cramped.progress.furthest, (Vec2{-3, 0.4}));
        QVERIFY(cramped.trail.player.empty());
        const Solution hurried = *findRoute(level, {{.seconds = 1e-9}});
        QCOMPARE(test::nameOf(hurried.end), "out-of-time");
        QVERIFY(hurried.trail.player.empty());
    }

    /// The limit falls on the world, the terrain, the spots, the links and the search in turn.
    void tooLittleMemoryIsNeverCalledOutOfMoves() {
        const Level level = test::withBoxesOverhead(gapLevel(3), 600);
        QStringList ends;
        for (std::size_t bytes = 1 << 20; !ends.contains("finished"); bytes += bytes / 4) {
            QVERIFY(bytes < 64 << 20);
            ends.append(test::nameOf(findRoute(level, {{400, bytes, 1}})->end));
        }
        ends.removeDuplicates();
        QCOMPARE(ends.join(' '), "out-of-memory finished");
    }

    void oddLevelsEndQuietly() {
        QVERIFY(routeOf(test::levelFrom("<player/><goal/>")).found());
        QVERIFY(!routeOf(test::levelFrom(R"(<player/><goal x="30"/>)")).found());
        QVERIFY(!routeOf(test::levelFrom(R"(<player y="1"/><box/><hazard y="1"/><goal x="3"/>)")).found());
        QVERIFY(!routeOf(test::levelFrom(R"(<player y="1"/><box/><goal y="1" pickups="2"/>)")).found());
        QVERIFY(routeOf(test::levelFrom(R"(<player/><goal x="9"/>)", R"(gravity-y="0")")).found());
    }

    void aRouteLooksLikeAPlayer() {
        const Solution solution = routeOf(gapLevel(3));
        QVERIFY(solution.found());
        QCOMPARE(solution.jumps.size(), 1U);
        QVERIFY(std::ranges::all_of(solution.input, [](Buttons buttons) { return buttons.has(Button::Right); }));
    }

    void noiseIsTidiedAway() {
        const Level level = test::levelFrom(R"(<player y="0.4"/><box y="-0.5" width="40"/><goal x="15" y="0.5"/>)");
        const Budget budget(test::patientLimits, {});
        const Recording noDrags;
        const Objective toWin;
        Worker worker(std::move(*Rewindable::create(level)), toWin, noDrags, 16 << 20, budget);
        const InputScript noisy = *parseInputScript(
            "idle*40 left*20 right*50 right+jump*10 right*50 right+fire*4 right*20 idle*30 right*200");
        const InputScript tidy = polished(worker, noisy, Polishing::Hopeful).script;
        QVERIFY(test::winsAlive(level, tidy));
        QCOMPARE(QString::fromStdString(formatInputScript(tidy)), QString("right*%1").arg(tidy.size()));
    }

    void tightnessIsWhatMovingTheJumpShows() {
        for (const double gap : {3.0, 5.2, 5.6}) {
            const Level level = gapLevel(gap);
            const Solution solution = routeOf(level);
            QCOMPARE(solution.jumps.size(), 1U);
            const JumpTightness jump = solution.jumps.front();
            const auto lands = [&](int by) {
                return test::winsAlive(level, *withJumpMoved(solution.input, jump.takeOff - 1, by));
            };
            QVERIFY(lands(-jump.early) && lands(jump.late));
            QVERIFY(jump.early == JumpTightness::most || !lands(-jump.early - 1));
            QVERIFY(jump.late == JumpTightness::most || !lands(jump.late + 1));
            QVERIFY(gap < 5 ? jump.window() > 12 : gap < 5.5 ? jump.window() < 10 : jump.window() < 5);
            // It takes off in the middle of the ticks that will do.
            QVERIFY(std::abs(jump.early - jump.late) <= 1 || std::min(jump.early, jump.late) >= 4);
        }
    }

    void theForgivingWayIsPreferred() {
        Level level = gapLevel(5.1);
        level.add(makeBox("stone", BodyType::Static, {2.5, -1.3}, {1.5, 1}));
        const Solution solution = routeOf(level);
        QVERIFY(solution.found());
        QVERIFY(std::ranges::find(solution.trail.events, level.handleOf("stone"), &Event::object) !=
                solution.trail.events.end());
    }

    void afterAnEditItReplaysThenRepairs() {
        const Level level = test::makeCourse(4);
        const Solution first = routeOf(level);
        QVERIFY(first.source == RouteSource::Searched);

        Level decorated = level;
        decorated.add(makeBox("cloud", BodyType::Static, {20, 40}));
        const Solution same = routeOf(decorated, first);
        QVERIFY(same.source == RouteSource::Replayed);
        QVERIFY(same.input == first.input);
        QVERIFY(same.jumps == first.jumps);

        const JumpTightness last = first.jumps.back();
        Level spiked = level;
        const Vec2 landing = first.trail.player[static_cast<std::size_t>(last.landing)].position;
        spiked.add(Object::make("spike", landing, Zone{.type = ZoneType::Hazard, .size = {0.1, 0.1}}));
        const Solution repaired = routeOf(spiked, first);
        QVERIFY(repaired.source == RouteSource::Repaired);
        QVERIFY(test::winsAlive(spiked, repaired.input));
    }

    void aRouteThatWinsAgainIsToldBeforeItsJumpsAreMeasured() {
        const auto first = std::make_shared<const Solution>(routeOf(gapLevel(3)));
        std::vector<Solution> told;
        const RouteOptions options{.previous = first, .onReplayed = [&](const Solution& it) { told.push_back(it); }};
        QVERIFY(!first->jumps.empty() && findRoute(gapLevel(3), options)->jumps == first->jumps);
        QVERIFY(!findRoute(gapLevel(7), options)->found());
        QCOMPARE(told.size(), 1U);
        QVERIFY(told[0].found() && told[0].input == first->input && told[0].jumps.empty());
    }

    void anOldRouteIsNeverClaimedForABrokenLevel() {
        const Level level = gapLevel(3);
        QVERIFY(!routeOf(gapLevel(7), routeOf(level)).found());
    }
};
JW_TEST(RoutesTest)

} // namespace jw

#include "routes_test.moc"
