#include "tests/game/sim/trial.h"

namespace jw::test {

class FoesTest : public QObject {
    Q_OBJECT

    /// Of the centre of the walker "w".
    static Bounds beat(const std::string& objects, int ticks = 900) {
        Trial trial(objects, "bottom='-30'");
        Bounds way;
        trial.wait(60).wait(ticks, [&] { way.add(trial.at("w")); });
        return way;
    }
    static inline const std::string walker = "<walker id='w' y='1'/>";
    static inline const std::string ledge = "<box y='-.5' width='6'/>";

private slots:
    void aWalkerFallsAndTurnsAtLedgesAndWalls() {
        const Bounds way = beat(ledge + walker + "<box x='2.5' y='.1' height='.2'/>");
        JW_NEAR(way.min.x, -2.6, 0.08);
        JW_NEAR(way.max.x, 1.6, 0.03);
        JW_NEAR(way.min.y, 0.3, 1e-5);
        JW_NEAR(way.max.y, 0.3, 1e-5);
        JW_NEAR(beat(ledge + walker + "<body x='1' y='0'><chain points='0,0 0,2'/></body>").max.x, 0.6, 0.03);
        JW_NEAR(beat(ledge + walker + "<box x='2' y='1'/>").max.x, 1.1, 0.03);
        JW_NEAR(beat(ledge + walker + "<crate x='2' y='.5'/>").max.x, 1.1, 0.03);
    }

    void oneThatIgnoresLedgesWalksOffAndIsGoneBelowTheLevel() {
        Trial trial(ledge + "<walker id='w' y='.3' turns-at-ledges='false'/>");
        JW_NEAR(trial.wait(132).at("w").y, 0.3, 1e-5);
        QVERIFY(trial.wait(120).gone("w"));
    }

    void itWalksUpSlopesButNotUpSteepOnes() {
        for (const char* speed : {"1.5", "20"}) {
            const Bounds way =
                beat(ledge + "<body><polygon points='1,0 6,0 6,2 3,2'/></body><walker id='w' y='.3' speed='" + speed +
                     "'/>");
            JW_NEAR(way.max.y, 2.3, 0.01);
            JW_NEAR(way.max.x, 5.5, 0.3);
            JW_NEAR(way.min.x, -2.5, 0.3);
        }
        JW_NEAR(beat(ledge + walker + "<body><polygon points='1,0 3,0 2,2'/></body>").max.y, 0.3, 0.01);
        JW_NEAR(beat(ledge + "<walker id='w' x='1.8' y='3'/><body><polygon points='1,0 3,0 2,2'/></body>").min.x, -2.6,
                0.08);
    }

    void itPatrolsPaintedGround() {
        const Bounds way = beat(R"(<material id='rock'/><terrain x='-40' y='1' materials='rock'>
            <row row='0' cells='0*36 1'/><row row='1' cells='1*45'/></terrain>)" +
                                walker);
        JW_NEAR(way.min.x, -2.6, 0.03);
        JW_NEAR(way.max.x, 4.6, 0.08);
        JW_NEAR(way.size().y, 0, 1e-5);
    }

    void itRidesPlatformsAndConveyors() {
        Trial trial("<platform id='p' y='-.5' width='3' travel-x='20' travel-y='-9' speed='4' one-way='true'/><walker "
                    "id='w' y='.3'/>");
        trial.wait(30).wait(900, [&] {
            JW_NEAR(trial.at("w").y - trial.at("p").y, 0.8, 0.01);
            JW_NEAR(trial.at("w").x, trial.at("p").x, 1.2);
        });
        JW_NEAR(Trial("<box y='-.5' width='9' conveyor='2'/><walker id='w' y='.3' speed='0'/>").wait(61).at("w").x, 2,
                0.01);
    }

    void itKillsAndCanBeStompedShotAndSteered() {
        const std::string coming = "<walker id='w' x='3' y='.3' faces-left='true'/>";
        QCOMPARE(Trial(heroOnFloor + coming).wait(100).ids(EventType::Death), "w");
        QCOMPARE(Trial(heroOnFloor + coming).play("fire idle*100").ids(EventType::Defeat), "w");
        QCOMPARE(Trial(wideFloor + "<player x='2.5' y='2'/>" + coming).wait(40).ids(EventType::Defeat), "w");
        Trial held(heroOnFloor + coming + "<lever y='.5'><wire target='w' action='pause'/></lever>");
        JW_NEAR(held.play("up idle*200").at("w").x, 3, 0.05);
    }

    void aTurretFiresInTimeAndItsShotsEndAtWallsAndItsRange() {
        const std::string turret = "<turret id='t' x='6' y='.5' angle='180' interval='1' phase='.5' ";
        Trial trial(heroOnFloor + turret + "/>");
        QCOMPARE(trial.wait(40).firstTick(EventType::TurretShot), 30);
        QCOMPARE(trial.sim.frame().shots.at(0).turret, trial.handle("t"));
        QCOMPARE(trial.wait(50).ids(EventType::Death), "t");
        QCOMPARE(Trial(heroOnFloor + turret + "/><box x='3' y='.5' width='.05'/>").wait(200).sim.deaths(), 0);
        QCOMPARE(Trial(heroOnFloor + turret + "range='4'/>").wait(200).sim.deaths(), 0);
        QCOMPARE(Trial(heroOnFloor + turret + "paused='true'/>").wait(200).count(EventType::TurretShot), 0);
        QCOMPARE(Trial(heroOnFloor + turret + "shootable='true'/>").play("fire idle*200").count(EventType::TurretShot),
                 0);
    }

    void oneThatAimsFiresOnlyAtWhatIsInRange() {
        Trial trial(heroOnFloor + "<turret id='t' x='9' y='5' aims='true' range='7' interval='.5'/>");
        QCOMPARE(trial.wait(90).count(EventType::TurretShot), 0);
        QCOMPARE(trial.play("right*70 idle*90").ids(EventType::Death), "t");
    }

    void aRespawnKeepsClearOfWalkersAndLinesOfFire() {
        Trial walked(heroOnFloor + "<walker x='1' y='.3' faces-left='true' speed='.5' width='1.2'/>");
        QCOMPARE(walked.wait(200).sim.deaths(), 1);
        Trial shot(heroOnFloor + "<turret x='4' y='.5' angle='180' interval='.3'/>");
        QCOMPARE(shot.wait(400).sim.deaths(), 1);
    }
};
JW_TEST(FoesTest)

} // namespace jw::test

#include "foes_test.moc"
