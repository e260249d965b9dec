#include "game/project/disk_files.h"
#include "game/solver/survey/game_survey.h"
#include "tests/game/solver/levels.h"
#include "tests/game/solver/planted.h"
#include "tests/game/solver/solving.h"
#include "tests/game/solver/worlds.h"

namespace jw {

class SoftLocksTest : public QObject {
    Q_OBJECT

    static Survey surveyOf(const Level& level) { return *surveyLevel(level, {test::patientLimits}); }

    static QString causesOf(const Level& level, const std::vector<Trap>& traps) {
        QStringList causes;
        for (const Trap& trap : traps)
            causes << QString::fromStdString(std::string(trapCauseName(trap.cause)) + ":" + level[trap.object].id);
        return causes.join(' ');
    }

    static Level plantOf(std::string_view key) {
        return test::plantedLevel(*std::ranges::find(test::softLocks, key, &test::Plant::key), 0, false);
    }

    static bool replays(const Level& level, const Trap& trap) {
        const Trail in = *computeTrail(level, recordingOf(trap.input));
        const LastChance& last = trap.lastChance.value();
        return in.player.back().position == trap.position && !in.first(EventType::Won) &&
               in.player[static_cast<std::size_t>(last.tick)].position == last.position &&
               std::equal(trap.input.begin(), trap.input.begin() + last.tick, last.wayOut.begin()) &&
               computeTrail(level, recordingOf(last.wayOut))->first(EventType::Won);
    }

private slots:
    void eachPlantedKindIsFoundAndItsTwinIsClean() {
        int planted = 0;
        QStringList missed;
        QStringList alarms;
        for (int seed = 0; seed < test::caseCount(1); ++seed)
            for (const test::Plant& plant : test::softLocks) {
                const QString name = QString("%1 with seed %2: ").arg(plant.key).arg(seed);
                const Level level = test::plantedLevel(plant, static_cast<std::uint64_t>(seed), false);
                const Survey survey = surveyOf(level);
                QVERIFY2(survey.route.found() && survey.end == SearchEnd::Finished, qPrintable(name));
                for (const Trap& trap : survey.traps)
                    QVERIFY2(replays(level, trap), qPrintable(name));
                ++planted;
                if (const QString causes = causesOf(level, survey.traps);
                    causes != QString("%1:%2").arg(plant.key, plant.id))
                    missed << name + causes;
                const Level twin = test::plantedLevel(plant, static_cast<std::uint64_t>(seed), true);
                if (const Survey clean = surveyOf(twin); !clean.traps.empty() || !clean.route.found())
                    alarms << name + causesOf(twin, clean.traps);
            }
        qInfo("%d of %d soft locks found and named; %d false alarms", planted - static_cast<int>(missed.size()),
              planted, static_cast<int>(alarms.size()));
        QVERIFY2(missed.empty() && alarms.empty(),
                 qPrintable("missed: " + missed.join(", ") + "; alarms: " + alarms.join(", ")));
    }

    void theLastChanceIsJustBeforeTheFatalStep() {
        const Level level = plantOf("door-shut");
        const Trap trap = surveyOf(level).traps.at(0);
        const Trail trail = *computeTrail(level, recordingOf(trap.input));
        QVERIFY(trail.first(EventType::Death));
        const int warning = trail.first(EventType::Death)->tick - trap.lastChance.value().tick;
        QVERIFY2(warning > 0 && warning < 30, qPrintable(QString::number(warning)));
        QCOMPARE(trap.words.at(0).english(), "door can shut for good, with the player on the wrong side.");
        QVERIFY(*findWayOut(level, trap.input, {test::patientLimits}) == SearchEnd::OutOfMoves);
        QVERIFY(*findWayOut(level, {}, {test::patientLimits}) == SearchEnd::Finished);
    }

    void theLastChanceAtAnEdgeCountsCoyoteTime() {
        const Level level = plantOf("pit");
        const Trap trap = surveyOf(level).traps.at(0);
        const Trail trail = *computeTrail(level, recordingOf(trap.input));
        QVERIFY(!trail.player[static_cast<std::size_t>(trap.lastChance.value().tick) - 2].grounded);
    }

    void aCheckpointComesWithTheMistakeThatItKeeps() {
        const Trap trap = surveyOf(plantOf("checkpoint")).traps.at(0);
        QCOMPARE(trap.words.size(), 2U);
        QVERIFY(trap.words[0].english().ends_with("can be left behind for good, and the goal needs it."));
        QCOMPARE(trap.words[1].english(), "Once flag is lit, a death does not undo that.");
    }

    void aDoorIsAWayOut() {
        const std::string pit = "<player y='0.4'/><box y='-5' width='4' height='10'/><goal x='1.5' y='0.5'/>"
                                "<box id='floor' x='-4' y='-6' width='4'/>";
        QCOMPARE(surveyOf(test::newestLevelFrom(pit, "left='-6' right='2'")).traps.size(), 1U);
        QCOMPARE(surveyOf(test::newestLevelFrom(pit + "<door x='-2.5' y='-5'/>", "left='-6' right='2'")).traps.size(),
                 0U);
    }

    void whereverItIsCutShortItSaysSoAndClaimsNothingFalse() {
        const Level twin = test::plantedLevel(test::softLocks[6], 0, true);
        int cut = 0;
        for (std::int64_t ticks = 2000; ticks < 600'000; ticks *= 2) {
            const Survey survey = *surveyLevel(twin, {{.seconds = 400, .threads = 1, .ticks = ticks}});
            QVERIFY(survey.traps.empty());
            cut += survey.end == SearchEnd::OutOfTicks ? 1 : 0;
            const Survey faulty = *surveyLevel(plantOf("crate"), {{.seconds = 400, .threads = 1, .ticks = ticks}});
            QVERIFY(faulty.end == SearchEnd::OutOfTicks || faulty.traps.size() == 1);
        }
        QVERIFY(cut >= 3);
    }

    void theShippedLevelsHaveNone_data() {
        QTest::addColumn<QString>("path");
        QStringList paths = test::releasedLevelPaths();
        for (const char* other : {"starter.jwl", "template/meadow.jwl", "template/cave.jwl"})
            paths << test::sourcePath(QString("resources/") + other);
        for (const QString& path : paths)
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    void theShippedLevelsHaveNone() {
        QFETCH(QString, path);
        const DiskFiles files;
        const GameSource game = *openGame(path.toStdString(), files);
        const Level level = *game.load(game.start);
        const Survey survey =
            *surveyLevel(level, {.limits = test::patientLimits, .aim = {.target = RouteTarget::WayOn}});
        for (const Trap& trap : survey.traps)
            qInfo("%s at %g, %g after %d: %s", trap.words.back().english().c_str(), trap.position.x, trap.position.y,
                  trap.lastChance ? trap.lastChance->tick : -1, formatInputScript(trap.input).c_str());
        QCOMPARE(test::nameOf(survey.end), "finished");
        QCOMPARE(causesOf(level, survey.traps), "");
    }

    void aGamesTrapsPlayFromItsStart() {
        const QString floor = "<player x='1' y='0.4'/><box x='5' y='-5' width='10' height='10'/>"
                              "<box x='-0.5' height='30'/>";
        test::World world;
        world.addRoom("hall", floor +
                                  "<box x='10.5' height='30'/><pickup id='high' x='3' y='4.5'/>"
                                  "<pickup id='sky' x='3' y='9'/>" +
                                  test::doorXml("east", 8, 0, "cave", "west"));
        world.addRoom("cave", floor +
                                  "<box id='bottom' x='11.5' y='-8' width='3'/><box x='13.5' height='30'/>"
                                  "<pickup x='4' y='0.5' gives='air-jump'/>" +
                                  test::doorXml("west", 1, 0, "hall", "east") + test::doorXml("on", 7, 0, "end", ""));
        world.addRoom("end", floor + "<box x='10.5' height='30'/><box x='9' y='1.5' width='2' height='3'/>"
                                     "<goal x='9' y='3.5'/>");
        const GameSource game = world.game();
        const GameSurvey survey = surveyGame(game, *proveGame(game, {test::patientLimits}), test::patientLimits);
        QCOMPARE(test::nameOf(survey.end), "finished");
        QCOMPARE(survey.rooms.size(), 3U);
        const auto room = [&](const char* name) {
            return *std::ranges::find(survey.rooms, test::World::pathOf(name), &RoomSurvey::path);
        };
        const RoomSurvey hall = room("hall");
        QCOMPARE(hall.unreached.size(), 1U);
        QCOMPARE(hall.level[hall.unreached[0].zone].id, "sky");

        const RoomSurvey cave = room("cave");
        QCOMPARE(causesOf(cave.level, cave.traps), "pit:bottom");
        const Trap& trap = cave.traps[0];
        const Trail trail = *computeTrail(game, recordingOf(trap.input));
        QVERIFY(trail.isIn(cave.path, trail.ticks) && trail.player.back().position == trap.position);
        QVERIFY(trail.player[static_cast<std::size_t>(trap.lastChance.value().tick)].position ==
                trap.lastChance->position);
    }

    void aRoomWithoutAWayOutIsADeadEnd() {
        const QString room = "<player x='1' y='0.4'/><box x='5' y='-5' width='10' height='10'/>"
                             "<box x='-0.5' height='30'/><box x='10.5' height='30'/>";
        test::World world;
        world.addRoom("hall", room + "<goal x='4' y='2.5'/>" + test::doorXml("east", 8, 0, "cell", "hatch"));
        world.addRoom("cell", room + test::doorXml("hatch", 5, 6, "hall", "east"));
        const GameSource game = world.game();
        const GameSurvey survey = surveyGame(game, *proveGame(game, {test::patientLimits}), test::patientLimits);
        QCOMPARE(causesOf(survey.rooms.at(1).level, survey.rooms.at(1).traps), "dead-end:hatch");
    }
};
JW_TEST(SoftLocksTest)

} // namespace jw

#include "soft_locks_test.moc"
