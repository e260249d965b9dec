#include "game/replay/run_check.h"
#include "game/solver/repair.h"
#include "tests/game/solver/levels.h"
#include "tests/game/solver/solving.h"

namespace jw {

class RepairTest : public QObject {
    Q_OBJECT

    static constexpr SearchLimits limits{.seconds = 400, .threads = 1, .ticks = repairLimits.ticks};
    static constexpr std::string_view overSpikes =
        "right*20 left*9 right*40 right+jump*20 right*100 right+jump*9 right*70";

    static Level field(const std::string& more = {}) {
        return test::levelFrom("<player y='0.4'/><box id='floor' x='20' y='-0.5' width='60'/>"
                               "<hazard id='spikes' x='6' y='0.2' height='0.4'/>" +
                               more);
    }
    static Run keptIn(const Level& level, const Recording& recording) {
        return keptRun(recording, *computeTrail(level, recording));
    }
    static Run keptIn(const Level& level, std::string_view script) {
        return keptIn(level, recordingOf(*parseInputScript(script)));
    }
    static Level moved(const Level& level, std::string_view id, Vec2 by) {
        return test::withObjectMoved(level, level.handleOf(id), by);
    }
    /// Also checks that it failed before, passes after, and expects what it did.
    static void repair(const Level& level, const Run& run, RunRepair& result) {
        QVERIFY(!checkRun(level, run)->passed);
        result = *repairRun(level, run, limits);
        QVERIFY2(result.run, result.message.english().c_str());
        QVERIFY(checkRun(level, *result.run)->passed);
        Run rest = *result.run;
        rest.input = run.input;
        rest.trail = run.trail;
        rest.trailStep = run.trailStep;
        QVERIFY(rest == run);
    }
    static Trail trailOf(const Level& level, const Run& run) { return *computeTrail(level, *recordingOf(level, run)); }

    RunRepair result;

private slots:
    void itKeepsTheStartAndRejoinsTheRest() {
        const Level level = field("<goal x='19' y='1' height='2'/>");
        repair(moved(level, "spikes", {-1.5, 0}), keptIn(level, overSpikes), result);
        QVERIFY(result.run);
        QVERIFY2(result.run->input.starts_with("right*20 left*9 "), result.run->input.c_str());
        QVERIFY2(result.run->input.find(" right+jump*9 right*") != std::string::npos, result.run->input.c_str());
        QVERIFY(result.firstChange >= 29);
        QVERIFY(result.message.english().starts_with("At tick " + std::to_string(result.firstChange) + ", "));
    }

    void itFetchesWhatTheRunMustCollect() {
        const Level level = field("<goal x='19' y='1' height='2'/><pickup id='coin' x='10' y='0.5'/>"
                                  "<pickup id='gem' x='2' y='0.5'/><pickup x='-6' y='0.5'/>");
        Run run = keptIn(level, overSpikes);
        run.collect = {"coin", "gem"};
        repair(moved(moved(level, "coin", {1, 2}), "gem", {-5, 0}), run, result);
    }

    void itKeepsToTheTimeLimitOrSaysThatItCannot() {
        const Level level = field("<goal id='exit' x='19' y='1' height='2'/>");
        Run run = keptIn(level, "idle*60 " + std::string(overSpikes));
        run.within = 5.3;
        repair(moved(level, "exit", {4, 0}), run, result);
        QVERIFY(!repairRun(moved(level, "exit", {20, 0}), run, limits)->run);
    }

    void aRunThatStaysAliveEndsWhereItDid() {
        const Level level = field();
        const Run run = keptIn(level, overSpikes);
        const Level edited = moved(level, "spikes", {-1.5, 0});
        repair(edited, run, result);
        QVERIFY(result.run);
        const Trail trail = trailOf(edited, *result.run);
        QVERIFY(distance(trail.player.back().position, run.trail.back()) < 2);
        QVERIFY(trail.ticks >= trailOf(level, run).ticks);
    }

    void aRunThatDiesDoesSoOnItsTrailOrNotAtAll() {
        const Level level = field("<box id='wall' x='3' y='9'/><hazard x='-4' y='0.5'/>");
        const Run run = keptIn(level, "right*75");
        QCOMPARE(run.expect, Expectation::Death);
        const Level walled = moved(level, "wall", {0, -8.5});
        repair(walled, run, result);
        QVERIFY(result.run);
        QCOMPARE(trailOf(walled, *result.run).first(EventType::Death)->object, level.handleOf("spikes"));
        QVERIFY(!repairRun(moved(level, "spikes", {0, 30}), run, limits)->run);
    }

    void itsStartAndItsDragsStay() {
        const Level level =
            test::levelFrom("<player x='-30' y='9'/><box x='20' y='-0.5' width='60'/><goal x='19' y='1'/>"
                            "<crate x='12' y='3' height='6' mass='500' gravity-scale='0' "
                            "linear-damping='9'/><hazard id='spikes' x='6' y='9'/>");
        Recording recording = recordingOf(*parseInputScript("right*260"));
        recording.start = Vec2{0, 0.4};
        for (std::size_t tick = 0; tick < 60; ++tick)
            recording.inputs[tick].drag = Vec2{12, 3 + 0.1 * static_cast<double>(tick)};
        const Run run = keptIn(level, recording);
        QCOMPARE(run.expect, Expectation::Won);
        repair(moved(level, "spikes", {0, -8.8}), run, result);
    }

    void whatCannotBeRepairedIsSaid() {
        const Level level = field("<goal id='exit' x='19' y='1' height='2'/>");
        Run run = keptIn(level, overSpikes);
        QVERIFY(repairRun(level, run, limits)->run == run);
        QVERIFY(!repairRun(moved(level, "exit", {0, 30}), run, limits)->run);
        QCOMPARE(repairRun(moved(level, "exit", {9, 0}), run, limits, [] { return true; }).problem().code,
                 cancelledCode);
        run.collect = {"floor"};
        QCOMPARE(repairRun(level, run, limits)->message.english(), "It must collect \"floor\", which is no pickup.");
    }

    void runsWithASlipAreRepairedAlikeOnAnyNumberOfThreads() {
        int broken = 0;
        for (const QString& path : test::releasedLevelPaths()) {
            const Level level = test::levelFromFile(path);
            const Run& stored = *level[level.ofKind(Kind::Run).front()].as<Run>();
            InputScript script = *parseInputScript(stored.input);
            Run run = keptIn(level, recordingOf(script));
            run.collect = stored.collect;
            const auto middle = script.begin() + std::ssize(script) / 2;
            script.insert(middle, 12, Button::Left);
            run.input = formatInputScript(script);
            if (checkRun(level, run)->passed)
                continue;
            ++broken;
            repair(level, run, result);
            SearchLimits several = limits;
            several.threads = 3;
            QVERIFY2(repairRun(level, run, several)->run == result.run, qPrintable(path));
        }
        QVERIFY(broken >= 4);
    }
};
JW_TEST(RepairTest)

} // namespace jw

#include "repair_test.moc"
