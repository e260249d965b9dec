#include "game/level/validators/validate.h"
#include "game/project/disk_files.h"
#include "game/project/played_level.h"
#include "game/replay/run_check.h"
#include "game/session/session.h"
#include "game/solver/difficulty/difficulty.h"
#include "game/solver/survey/game_survey.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "tests/game/solver/solving.h"
#include "tests/support/testing.h"

#include <QDir>

namespace jw::test {

class CampaignTest : public QObject {
    Q_OBJECT

    DiskFiles files_;
    GameSource game_;
    GameProof proof_;

    static QString roomOf(const std::string& path) { return QFileInfo(QString::fromStdString(path)).baseName(); }

private slots:
    void initTestCase() {
        game_ = *openGame(sourcePath("resources/campaign/campaign.jwp").toStdString(), files_);
        proof_ = *proveGame(game_, {patientLimits});
        QVERIFY(proof_.found());
    }

    void eachFileIsCanonicalAndFreeOfWarnings() {
        QCOMPARE(QDir(sourcePath("resources/campaign"), "*.jwl").count(), game_.levels.size());
        QCOMPARE(QByteArray::fromStdString(writeProject(*game_.project)), contentsOf(game_.path.c_str()));
        for (const std::string& path : game_.levels) {
            QCOMPARE(roomOf(path) + codesOf(validate(*game_.load(path))), roomOf(path));
            QCOMPARE(QByteArray::fromStdString(writeListedLevel(levelFromFile(path.c_str()))),
                     contentsOf(path.c_str()));
        }
    }

    void itsRunsPassAndOneTakesAllThatTheEndingCounts() {
        int most = 0;
        const Level& shared = game_.project->shared;
        for (const Handle handle : shared.ofKind(Kind::Run)) {
            const Run& run = *shared[handle].as<Run>();
            QVERIFY2(checkRun(game_, run)->passed, shared[handle].id.c_str());
            Session session = std::move(*Session::create(game_, firstEntry(game_)));
            const InputScript script = *parseInputScript(run.input);
            for (const Buttons buttons : script)
                session.tick({buttons});
            most = std::max(most, session.won() ? session.simulation().pickups() : 0);
        }
        int all = 0;
        for (const std::string& path : game_.levels) {
            const Level level = *game_.load(path);
            for (const Handle zone : level.ofKind(Kind::Zone))
                all += isPickup(&level[zone]) ? 1 : 0;
        }
        QCOMPARE(most, all);
        QVERIFY(QString::fromStdString(game_.project->ending).contains(QString(" %1 ").arg(all)));
    }

    void waitingAtADoorOrALampIsSafe() {
        for (const std::string& path : game_.levels) {
            const Level level = *loadPlayedLevel(game_, path);
            for (const Handle handle : level.ofKind(Kind::Zone)) {
                const ZoneType type = level[handle].as<Zone>()->type;
                if (type != ZoneType::Door && type != ZoneType::Checkpoint)
                    continue;
                Simulation simulation = std::move(*Simulation::create(level, {level[handle].position}));
                for (int tick = 0; tick < 600; ++tick)
                    simulation.tick(Buttons{});
                QVERIFY2(simulation.deaths() == 0, (path + '#' + level[handle].id).c_str());
            }
        }
    }

    void eachAbilityOpensAWayFromTheGreen() {
        QStringList order;
        for (const RoomProof& room : proof_.rooms) {
            QVERIFY2(room.entry && room.left, room.path.c_str());
            const std::string door = room.entry->arrival.door;
            if (door == "to-green")
                order << roomOf(room.path) + ':' + QString::number(namesOfHeld(room.entry->arrival.inventory).size());
        }
        QCOMPARE(order.join(' '), "well:0 millrace:1 cliffs:2");
        QVERIFY(proof_.rooms.size() >= 10 && proof_.deadEnds.empty());
        QCOMPARE(nameOf(proof_.explored), "finished");
    }

    /// One core alone simulates so many ticks in about two thirds of the time that `solve` allows.
    void aSurveyFindsNoTrapAndNothingOutOfReach() {
        SearchLimits limits = patientLimits;
        limits.threads = 2;
        const GameSurvey survey = surveyGame(game_, proof_, limits);
        QVERIFY2(survey.ticks < 7'000'000, qPrintable(QString::number(survey.ticks)));
        QCOMPARE(nameOf(survey.end), "finished");
        QCOMPARE(survey.rooms.size(), game_.levels.size());
        for (const RoomSurvey& room : survey.rooms)
            QVERIFY2(room.traps.empty() && room.unreached.empty(), room.path.c_str());

        // The limit is for all rooms together.
        limits.ticks = survey.ticks / 4;
        const GameSurvey cut = surveyGame(game_, proof_, limits);
        QVERIFY(cut.end == SearchEnd::OutOfTicks && cut.ticks < survey.ticks / 3);
    }

    void itGrowsHarderUpToTheBeacon() {
        std::vector<LevelDifficulty> levels = rateGame(game_, proof_.route, patientLimits)->levels;
        QCOMPARE(roomOf(levels.back().path), "beacon");
        levels.pop_back();
        double hardest = 1;
        for (const LevelDifficulty& level : levels) {
            const double rate = level.difficulty.rates[averageSkill];
            QVERIFY2(rate < hardest + 0.03, level.path.c_str());
            hardest = std::min(hardest, rate);
        }
        QVERIFY(levels.front().difficulty.rates[averageSkill] > 0.99 && hardest > 0.4 && hardest < 0.75);
    }
};
JW_TEST(CampaignTest)

} // namespace jw::test

#include "campaign_test.moc"
