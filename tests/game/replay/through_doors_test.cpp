#include "game/level/edits/references.h"
#include "game/level/validators/validate.h"
#include "game/replay/run_check.h"
#include "game/replay/timeline.h"
#include "game/session/session.h"
#include "tests/game/session/rooms.h"
#include "tests/support/testing.h"

namespace jw {

class ThroughDoorsTest : public QObject {
    Q_OBJECT

    static Recording recorded(std::string_view script) { return recordingOf(*parseInputScript(script)); }
    static Recording toAndFro(int rounds) {
        std::string script(test::thereAndBack);
        for (int round = 0; round < rounds; ++round)
            script += " right*70 left*70";
        return recorded(script);
    }

private slots:
    void scrubsToTheHashesOfAnUnbrokenGame() {
        const test::RoomFiles files;
        const GameSource game = files.open();
        const Recording recording = toAndFro(4);
        Session session = std::move(*Session::create(game, firstEntry(game)));
        std::vector<std::pair<std::uint64_t, std::vector<Event>>> unbroken{{session.hash(), {}}};
        for (const Input& input : recording.inputs) {
            session.tick(input);
            unbroken.emplace_back(session.hash(), std::vector(session.events().begin(), session.events().end()));
        }
        QCOMPARE(session.entry().visit, 10);
        for (const std::size_t budget : {0, 1 << 20, 64 << 20}) {
            Timeline timeline = std::move(*Timeline::create(game, recording, {budget}));
            test::Random random(1);
            for (int step = 0; step < 200 + recording.ticks(); ++step) {
                const int tick = step < 200 ? random.integer(0, recording.ticks()) : recording.ticks() + 199 - step;
                QVERIFY(timeline.seek(tick));
                QCOMPARE(timeline.frame().tick, tick);
                QCOMPARE(timeline.hash(), unbroken[static_cast<std::size_t>(tick)].first);
                QVERIFY(std::ranges::equal(timeline.events(), unbroken[static_cast<std::size_t>(tick)].second));
            }
        }
    }

    void takingOverBeforeADoorForgetsWhatLayBehindIt() {
        const test::RoomFiles files;
        Timeline timeline = std::move(*Timeline::resume(files.open(), toAndFro(1), 10));
        for (int tick = 0; tick < 200; ++tick)
            timeline.advance({tick < 40 ? Button::Left : Button::Right});
        const Trail unbroken = *computeTrail(files.open(), timeline.recording());
        QCOMPARE(timeline.hash(), unbroken.hash);
        QVERIFY(timeline.trail().events == unbroken.events);
        QCOMPARE(timeline.trail().visits.size(), unbroken.visits.size());
        QCOMPARE(unbroken.lines().size(), unbroken.visits.size());
    }

    void manyVisitsTakeNoMoreThanTheBudget() {
        const test::RoomFiles files;
        constexpr std::size_t budget = 1 << 20;
        Timeline timeline = std::move(*Timeline::create(files.open(), toAndFro(60), {budget}));
        const std::size_t oneWorld = timeline.bytes();
        timeline.seek(timeline.length());
        QVERIFY(timeline.trail().visits.size() > 100);
        QVERIFY(timeline.bytes() < 2 * oneWorld + budget + 2 * timeline.trail().player.size() * sizeof(PlayerFrame));
    }

    void aReplayMeetsTheLevelsAsTheyWere() {
        test::RoomFiles files;
        Timeline timeline = std::move(*Timeline::create(files.open(), toAndFro(0), {0}));
        timeline.seek(60);
        const std::uint64_t hash = timeline.hash();
        timeline.seek(0);
        files.texts.clear();
        timeline.seek(60);
        QCOMPARE(timeline.hash(), hash);
    }

    void aDoorToNowhereCanBeRewound() {
        test::RoomFiles files;
        files.texts.erase("/game/rooms/the cellar.jwl");
        Timeline timeline = std::move(*Timeline::resume(files.open(), recorded("right*60"), 60));
        QCOMPARE(timeline.failure()->code, "missing-level");
        timeline.seek(5);
        QVERIFY(!timeline.failure());
        for (int tick = 0; tick < 70; ++tick)
            timeline.advance({Button::Left});
        QVERIFY(!timeline.failure());
        QCOMPARE(checkRun(files.open(), Run{.input = "right*60"}).problem().code, "missing-level");
    }

    void aKeptRunNamesThePickupsOfOtherLevels() {
        const test::RoomFiles files;
        Recording recording = recorded("right*300");
        recording.abilities.add(Ability::WallJump);
        for (const std::string origin : {"cave.jwp", "hall.jwl"}) {
            const GameSource game = files.open(origin);
            const Trail trail = *computeTrail(game, recording);
            Run run = keptRun(recording, trail);
            for (const CollectedPickup& pickup : collectedPickups(game, trail))
                run.collect.push_back(pickup.name);
            QCOMPARE(run.collect,
                     (std::vector<std::string>{game.whole ? "hall.jwl#coin" : "coin", "rooms/the%20cellar.jwl#gem"}));
            QCOMPARE(run.abilities, std::vector<std::string>{"wall-jump"});
            QVERIFY(recordingOf(game, run)->abilities == recording.abilities);
            QVERIFY(run.expect == Expectation::Won && checkRun(game, run)->passed);
            run.collect = {"tower.jwl#gem"};
            QCOMPARE(checkRun(game, run)->message.english(), "Does not collect \"tower.jwl#gem\".");
            run.collect = {"gem"};
            QCOMPARE(checkRun(game, run)->passed, game.whole);
        }
    }

    void aMisspeltAbilityFailsTheRun() {
        const test::RoomFiles files;
        QCOMPARE(checkRun(files.open(), Run{.input = "right*300", .abilities = {"dahs"}}).problem().code, "bad-value");
    }

    void aFarPickupIsAFileReferenceAndNoProblem() {
        const test::RoomFiles files(
            {{std::string("hall.jwl"), "<run id='r' input='right*99' collect='coin rooms/the%20cellar.jwl#gem'/>"}});
        const Level hall = *files.open().load("/game/hall.jwl");
        QVERIFY(findErrors(hall).empty());
        Object run = *hall.find("r");
        rewriteFiles(run, [](std::string& path) { path = "100%20/" + path; });
        QCOMPARE(run.as<Run>()->collect, (std::vector<std::string>{"coin", "100%2520/rooms/the%20cellar.jwl#gem"}));
    }
};
JW_TEST(ThroughDoorsTest)

} // namespace jw

#include "through_doors_test.moc"
