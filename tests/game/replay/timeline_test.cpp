#include "game/replay/timeline.h"

#include "game/replay/run_check.h"
#include "tests/game/replay/busy_level.h"
#include "tests/game/solver/levels.h"

#include <algorithm>
#include <set>

namespace jw {

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void anyTickEqualsTheUnbrokenRun_data() {
        QTest::addColumn<int>("budget");
        QTest::addColumn<int>("cases");
        QTest::newRow("snapshots") << (64 << 20) << 8;
        QTest::newRow("thinned") << (40 << 10) << 3;
        QTest::newRow("no room") << 0 << 2;
    }

    void anyTickEqualsTheUnbrokenRun() {
        QFETCH(int, budget);
        QFETCH(int, cases);
        const Level level = test::busyLevel();
        for (int seed = 0; seed < test::caseCount(cases); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            const Recording recording = test::randomPlay(random, 600);
            const std::vector<std::uint64_t> hashes = test::hashesOf(level, recording);
            Timeline timeline =
                std::move(*Timeline::create(gameWithoutFiles(level), Recording{}, {static_cast<std::size_t>(budget)}));
            for (const Input& input : recording.inputs)
                timeline.advance(input);
            for (int i = 0; i < 25; ++i) {
                const int tick = i < 3 ? 30 * i : random.integer(0, recording.ticks());
                QVERIFY(timeline.seek(tick));
                QCOMPARE(timeline.tick(), tick);
                QCOMPARE(timeline.simulation().hash(), hashes[static_cast<std::size_t>(tick)]);
            }
            QVERIFY(timeline.recording() == recording);
        }
    }

    void takingOverEqualsARunThatWentSoFromTheStart() {
        const Level level = test::busyLevel();
        std::set<EventType> met;
        for (int seed = 0; seed < test::caseCount(10); ++seed) {
            test::Random random(static_cast<std::uint64_t>(100 + seed));
            Timeline timeline = std::move(*Timeline::create(gameWithoutFiles(level)));
            for (int round = 0; round < 5; ++round) {
                timeline.seek(random.integer(timeline.length() / 2, timeline.length()));
                for (const Input& input : test::randomPlay(random, 200).inputs)
                    timeline.advance(input);
                QCOMPARE(timeline.length(), timeline.tick());
            }
            const Trail unbroken = *computeTrail(level, timeline.recording());
            QCOMPARE(timeline.simulation().hash(), unbroken.hash);
            QVERIFY(timeline.trail().events == unbroken.events);
            QVERIFY(timeline.trail().lines() == unbroken.lines());
            for (const Event& event : unbroken.events)
                met.insert(event.type);
        }
        for (const EventType type : {EventType::Death, EventType::Trigger, EventType::Break, EventType::Shot,
                                     EventType::Hit, EventType::Pickup})
            QVERIFY2(met.contains(type), std::string(eventName(type)).c_str());
    }

    void seekingGivesThatTicksEvents() {
        const Recording recording = recordingOf(*parseInputScript("idle*29 jump*5 idle*60"));
        Timeline timeline = std::move(*Timeline::resume(gameWithoutFiles(test::busyLevel()), recording, 30));
        const auto events = timeline.simulation().events();
        QVERIFY(std::ranges::find(events, EventType::Jump, &Event::type) != events.end());
    }

    void snapshotsStayWithinTheirBudget() {
        test::Random random(3);
        const Recording recording = test::randomPlay(random, 3000);
        const auto bytesWith = [&](std::size_t budget) {
            Timeline timeline = std::move(*Timeline::create(gameWithoutFiles(test::busyLevel()), recording, {budget}));
            timeline.seek(timeline.length());
            return timeline.bytes();
        };
        const std::size_t none = bytesWith(0);
        QVERIFY(bytesWith(100000) <= none + 100000);
        QVERIFY(bytesWith(10000000) > none + 200000);
    }

    void aMissedJumpLandsOnceTheLedgeIsMoved() {
        const Level level = test::levelFrom(R"(<player x="0" y="0.4"/><box y="-0.5" width="4"/>
                                               <box id="ledge" x="11" y="-0.5" width="6"/>)");
        const Recording recording = recordingOf(*parseInputScript("right*24 right+jump*60 idle*120"));
        QVERIFY(computeTrail(level, recording)->first(EventType::Death));

        const Level edited = test::withObjectMoved(level, level.handleOf("ledge"), {-2, 0});
        const Timeline timeline = std::move(*Timeline::resume(gameWithoutFiles(edited), recording, 50));
        QCOMPARE(timeline.tick(), 50);
        QCOMPARE(timeline.simulation().hash(), test::hashesOf(edited, recording)[50]);
        QVERIFY(!timeline.trail().first(EventType::Death));
        QVERIFY(timeline.trail().player.back().ground == level.handleOf("ledge"));
    }

    void aTrailBreaksAtADeath() {
        const Level level = test::levelFrom(R"(<player y="0.4"/><box y="-0.5" width="20"/><hazard x="4" y="0.5"/>)");
        const Trail trail = *computeTrail(level, recordingOf(*parseInputScript("right*50 idle*100 left*20")));
        QCOMPARE(trail.player.size(), 171U);
        const std::vector<Points> lines = trail.lines();
        QCOMPARE(lines.size(), 2U);
        JW_NEAR(lines[0].back().x, 3.2, 0.1);
        JW_NEAR(lines[1].front().x, 0, 1e-6);
        for (const int tick : trail.ghostTicks())
            QVERIFY(!trail.player[static_cast<std::size_t>(tick)].dead);
        QCOMPARE(trail.ghostTicks().at(1), 20);
    }

    void cancelledWorkSaysSo() {
        const Cancelled atOnce = [] { return true; };
        const Recording recording = recordingOf(*parseInputScript("right*10"));
        QCOMPARE(computeTrail(test::busyLevel(), recording, atOnce).problem().code, cancelledCode);
        QCOMPARE(Timeline::resume(gameWithoutFiles(test::busyLevel()), recording, 5, atOnce).problem().code,
                 cancelledCode);
    }

    /// Its arrays are large enough for blocks of their own, and outgrow them both before and after tick 0.
    void aLargeWorldRewindsExactly() {
        Level level = test::withBoxesOverhead(test::levelFrom(R"(<player y="0.4"/><box y="-0.5" width="900"/>)"), 1000);
        for (int i = 0; i < 1040; ++i) {
            const int column = i / 4;
            level.add(makeBox("c" + std::to_string(i), BodyType::Dynamic, {2 + column * 1.05, 0.7 + i % 4 * 1.2}));
        }
        const Recording recording = recordingOf(*parseInputScript("right*70"));
        const std::vector<std::uint64_t> hashes = test::hashesOf(level, recording);
        Timeline timeline = std::move(*Timeline::create(gameWithoutFiles(level), recording));
        for (const int tick : {70, 33, 5, 65, 0}) {
            timeline.seek(tick);
            QCOMPARE(timeline.simulation().hash(), hashes[static_cast<std::size_t>(tick)]);
        }
    }

    void buildingALargeLevelIsCancelledToo() {
        const Cancelled atOnce = [] { return true; };
        const Level level = test::withBoxesOverhead(test::busyLevel(), 1000);
        QCOMPARE(computeTrail(level, {}, atOnce).problem().code, cancelledCode);
        QCOMPARE(Timeline::resume(gameWithoutFiles(level), {}, 0, atOnce).problem().code, cancelledCode);
        QCOMPARE(checkRun(level, {}, atOnce).problem().code, cancelledCode);
    }

    void aLevelWithAnErrorIsRefused() {
        QCOMPARE(
            Timeline::create(gameWithoutFiles(test::levelFrom(R"(<joint type="weld" b="nobody"/>)"))).problem().code,
            "missing-body");
    }
};
JW_TEST(TimelineTest)

} // namespace jw

#include "timeline_test.moc"
