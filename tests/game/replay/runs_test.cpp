#include "game/replay/run_check.h"
#include "game/xml/level_xml.h"
#include "tests/game/replay/busy_level.h"
#include "tests/game/solver/levels.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace jw {

class RunsTest : public QObject {
    Q_OBJECT

    static Level corridor(const std::string& more = {}) {
        return test::levelFrom(R"(<player y="0.4"/><box id="floor" y="-0.5" width="30"/><hazard x="-3" y="0.5"/>
                                  <pickup id="low" x="3" y="0.5"/><pickup id="high" x="3" y="9"/>
                                  <goal x="10" y="0.5"/><box id="block" x="6" y="20"/>)" +
                               more);
    }

private slots:
    void verdicts_data() {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<bool>("passes");
        QTest::addColumn<int>("tick");
        QTest::addColumn<QString>("words");
        QTest::newRow("wins") << R"(input="right*200" expect="won")" << true << 113 << "Wins";
        QTest::newRow("short") << R"(input="right*60" expect="won")" << false << 60 << "Has not won after 1 s";
        QTest::newRow("dies") << R"(input="left*60" expect="won")" << false << 29 << "Dies";
        QTest::newRow("in time") << R"(input="right*200" expect="won" within="2")" << true << 113 << "Wins";
        QTest::newRow("late") << R"(input="right*200" expect="won" within="1.5")" << false << 90 << "at most 1.5 s";
        QTest::newRow("collects") << R"(input="right*200" expect="won" collect="low")" << true << 113 << "Wins";
        QTest::newRow("misses") << R"(input="right*200" expect="won" collect="low high")" << false << 113 << "high";
        QTest::newRow("death") << R"(input="left*60" expect="death")" << true << 29 << "as expected";
        QTest::newRow("no death") << R"(input="right*20" expect="death")" << false << 20 << "Should die";
        QTest::newRow("falls later") << R"(input="" start-x="-3" start-y="3.9" expect="death" within="2")" << true << 30
                                     << "as expected";
        QTest::newRow("alive") << R"(input="right*50" expect="alive" collect="low")" << true << 50 << "alive";
        QTest::newRow("not alive") << R"(input="left*60" expect="alive")" << false << 29 << "Should stay alive";
        QTest::newRow("slow pickup") << R"(input="right*50" expect="alive" collect="low" within="0.25")" << false << 15
                                     << "Takes";
        QTest::newRow("start x") << R"(input="right*15" start-x="8.5" expect="won")" << true << 11 << "Wins";
    }

    void verdicts() {
        QFETCH(QString, attributes);
        QFETCH(bool, passes);
        QFETCH(int, tick);
        QFETCH(QString, words);
        const Level level = corridor("<run id=\"run\" " + attributes.toStdString() + "/>");
        const RunVerdict verdict = *checkRun(level, *level.find("run")->as<Run>());
        QVERIFY2(QString::fromStdString(verdict.message.english()).contains(words), verdict.message.english().c_str());
        QCOMPARE(verdict.passed, passes);
        JW_NEAR(verdict.tick, tick, 1);
    }

    void aKeptRunShowsWhereItGoesWrong() {
        const Level level = corridor();
        const Recording recording = recordingOf(*parseInputScript("right*300"));
        const Trail trail = *computeTrail(level, recording);
        const Run run = keptRun(recording, trail);
        QVERIFY(run.expect == Expectation::Won);
        QCOMPARE(run.input, "right*" + std::to_string(trail.first(EventType::Won)->tick));
        const GameSource game = gameWithoutFiles(level);
        const std::vector<CollectedPickup> pickups = collectedPickups(game, *computeTrail(game, recording));
        QCOMPARE(pickups.size(), 1U);
        QCOMPARE(pickups[0].name, "low");
        QVERIFY(checkRun(level, run)->passed);

        // The block stops the player at x = 5.2, which it reaches at tick 65.
        const RunVerdict verdict = *checkRun(test::withObjectMoved(level, level.handleOf("block"), {0, -19.5}), run);
        QVERIFY(!verdict.passed);
        QCOMPARE(verdict.tick, 75);
    }

    void aRunSurvivesSaveAndReload() {
        for (int seed = 0; seed < test::caseCount(6); ++seed) {
            test::Random random(static_cast<std::uint64_t>(seed));
            Level level = test::busyLevel();
            Recording recording = test::randomPlay(random, 400);
            recording.start = Vec2{random.real(-1, 1), random.real(0.5, 1)};
            const Trail trail = *computeTrail(level, recording);
            level.add(Object::make("kept", {}, keptRun(recording, trail)));

            const Level reloaded = *readLevel(writeLevel(level));
            const Run& run = *reloaded.find("kept")->as<Run>();
            QVERIFY(*recordingOf(reloaded, run) == recording);
            QCOMPARE(computeTrail(reloaded, recording)->hash, trail.hash);
            QVERIFY(checkRun(reloaded, run)->passed);
        }
    }

    void aDragPastTheLimitIsRefused() {
        const Run run{.drags = {{.tick = 2000000000, .points = {{0, 0}}}}};
        QCOMPARE(recordingOf(corridor(), run).problem().code, "bad-drag");
    }

    void hashesAgreeWithTheProgram() {
        const QString peer = qEnvironmentVariable("JW_PEER_PROGRAM", test::programPath());
        if (!QFile::exists(peer))
            QSKIP("This build has no jumpwright, and JW_PEER_PROGRAM names none.");
        const QTemporaryDir folder;
        QStringList paths = test::releasedLevelPaths();
        paths.append(folder.filePath("busy.jwl"));
        test::putFile(paths.last(), QByteArray::fromStdString(writeLevel(test::busyLevel())));
        test::Random random(7);
        for (const QString& path : paths) {
            const Level level = test::levelFromFile(path);
            const Handles runs = level.ofKind(Kind::Run);
            const Run run =
                runs.empty() ? runOf(test::randomPlay(random, 1500, false)) : *level[runs.front()].as<Run>();
            QProcess process;
            process.start(peer, {"simulate", path, "--input", QString::fromStdString(run.input)});
            QVERIFY2(process.waitForFinished(600000), qPrintable(process.errorString()));
            const QString theirs = QJsonDocument::fromJson(process.readAllStandardOutput())["hash"].toString();
            const std::uint64_t ours = computeTrail(level, recordingOf(*parseInputScript(run.input)))->hash;
            QCOMPARE(theirs, QString::number(ours, 16).rightJustified(16, '0'));
        }
    }
};
JW_TEST(RunsTest)

} // namespace jw

#include "runs_test.moc"
