#include "game/level/objects/path.h"
#include "tests/game/sim/trial.h"

namespace jw::test {

class MoversTest : public QObject {
    Q_OBJECT

    static void isAt(const Path& path, double seconds, Vec2 expected) {
        JW_NEAR(distance(pathOffset(path, seconds), expected), 0, 1e-9);
    }

private slots:
    void returnWaitsAtEachEnd() {
        const Path path{.travel = {4, 0}, .wait = 1};
        QCOMPARE(Route(path).period(), 6);
        for (const Vec2 sample : Points{{0.9, 0}, {2, 2}, {3, 4}, {3.9, 4}, {5, 2}, {6.5, 0}, {-1, 2}})
            isAt(path, sample.x, {sample.y, 0});
    }

    void swingGoesAsFarToTheOtherSide() {
        for (const Vec2 sample : Points{{0, 0}, {0.5, 1}, {1, 2}, {2, 0}, {3, -2}, {4, 0}})
            isAt({.travel = {2, 0}, .mode = PathMode::Swing}, sample.x, {sample.y, 0});
    }

    void waypointsLoopsEasingAndPhase() {
        const Path loop{.travel = {3, 4}, .via = {{3, 0}}, .speed = 1, .mode = PathMode::Loop};
        isAt(loop, 5, {3, 2});
        isAt(loop, 9.5, {1.5, 2});
        isAt(loop, 13, {1, 0});
        isAt({.travel = {4, 0}, .mode = PathMode::Once}, 100, {4, 0});
        isAt({.travel = {4, 0}, .easing = Easing::Smooth}, 0.5, {0.625, 0});
        isAt({.travel = {4, 0}, .phase = 0.5}, 0, {4, 0});
        isAt({.travel = {4, 0}, .speed = 0}, 3, {});
    }

    void platformIsAFunctionOfTheTick() {
        Trial trial("<platform id='p' x='7' travel-x='3.3' travel-y='1' via='1,2' speed='2.7' wait='0.21' spin='10' "
                    "phase='0.3' easing='smooth'/>");
        const Object& platform = trial.sim.level()[trial.handle("p")];
        trial.wait(36'000, [&] {
            const Pose expected = moverPose(platform, trial.sim.ticks() * secondsPerTick);
            JW_NEAR(distance(trial.at("p"), expected.position), 0, 1e-5);
            JW_NEAR(trial.motion("p").pose.angle, expected.angle, 2e-3);
        });
    }

    void ridesWithoutDrift() {
        for (const std::string way :
             {"travel-x='9' speed='12'", "travel-y='-20' speed='8'", "travel-y='6' speed='8'",
              "travel-x='-5' travel-y='4' speed='5' wait='0.3'", "travel-y='-20' speed='30' one-way='true'"}) {
            Trial trial("<platform id='p' width='2' height='0.2' " + way + "/><player x='0.5' y='0.5'/>");
            trial.wait(900, [&] {
                QVERIFY2(trial.hero().grounded, way.c_str());
                JW_NEAR(distance(trial.at() - trial.at("p"), {0.5, 0.5}), 0, 1e-3);
            });
        }
    }

    void risingPlatformPicksItUp() {
        Trial trial(heroOnFloor +
                    "<platform id='p' y='-2' height='0.2' travel-y='6' speed='9' mode='once' one-way='true'/>");
        JW_NEAR(trial.wait(90).feet(), 4.1, 1e-3);
    }

    void jumpKeepsThePlatformsSpeed() {
        Trial trial("<platform id='p' width='2' height='0.2' travel-x='40' speed='4'/><player y='0.5'/>");
        QVERIFY(trial.play("idle*5 jump*70").hero().grounded);
        JW_NEAR(trial.at().x, trial.at("p").x, 1e-3);
    }

    void ridesATurningWheel() {
        Trial trial("<body type='kinematic' spin='-6'><circle radius='10'/></body><player y='10.4'/>");
        trial.wait(180, [&] { QVERIFY(trial.hero().grounded); });
        JW_NEAR(trial.at().x, 10 * std::sin(toRadians(18)), 0.3);
    }

    void enemyPatrolsAndKills() {
        Trial trial(heroOnFloor + "<enemy id='e' x='4' y='0.3' travel-x='-6'/>");
        JW_NEAR(trial.wait(60).at("e").x, 2, 1e-9);
        QCOMPARE(trial.wait(45).ids(EventType::Death), "e");
        JW_NEAR(trial.firstTick(EventType::Death), 3.3 / 2 * 60, 1.5);
    }

    void enemyFacesTheWayThatItReallyGoes() {
        const auto headsRight = [](const Trial& trial) { return trial.sim.frame().headsRight(trial.handle("e")); };
        Trial wired(heroOnFloor + "<enemy id='e' y='9' travel-x='4' wait='0.5' paused='true'/>"
                                  "<trigger x='-2'><wire target='e' action='start'/></trigger>"
                                  "<trigger x='-9'><wire target='e' action='reverse'/></trigger>");
        QVERIFY(headsRight(wired.wait(200)));
        QVERIFY(headsRight(wired.play("left*90")) && wired.motion("e").velocity.x > 0);
        QVERIFY(!headsRight(wired.play("left*20")) && wired.motion("e").velocity.x < 0);
        Trial waiting("<enemy id='e' travel-x='-2' wait='1'/>");
        QVERIFY(!headsRight(waiting.wait(30)));
        QVERIFY(headsRight(waiting.wait(120)));
    }

    void enemyIsStompedOrShot() {
        Trial stomp(wideFloor + "<player y='3'/><enemy id='e' y='0.3'/>");
        QCOMPARE(stomp.wait(30).ids(EventType::Defeat), "e");
        JW_NEAR(stomp.apex("idle*60"), 0.6 + 1.2, 0.16);
        QCOMPARE(stomp.sim.deaths(), 0);
        QCOMPARE(Trial(wideFloor + "<player y='3'/><enemy y='0.3' stompable='false'/>").wait(30).sim.deaths(), 1);
        QVERIFY(Trial(heroOnFloor + "<enemy id='e' x='5' y='0.3'/>").play("fire idle*30").gone("e"));
        QVERIFY(!Trial(heroOnFloor + "<enemy id='e' x='5' y='0.3' shootable='false'/>").play("fire idle*30").gone("e"));
        QVERIFY(!Trial(heroOnFloor + "<box x='3'/><enemy id='e' x='5' y='0.3'/>").play("fire idle*30").gone("e"));
    }

    void shotPushesABody() {
        Trial trial(
            "<box y='-0.5'/><player y='0.4' faces-left='true'/><crate id='c' x='-7.5' y='0.4' gravity-scale='0'/>");
        JW_NEAR(trial.play("fire idle*14").sim.frame().shots.at(0).position.x, -3.5, 1e-6);
        JW_NEAR(trial.wait(20).motion("c").velocity.x, -0.2 * 14, 1e-4);
        QVERIFY(trial.sim.frame().shots.empty());
        QCOMPARE(trial.play("fire*60").count(EventType::Shot), 5);
        QCOMPARE(Trial("<player shoots='false'/>").play("fire").count(EventType::Shot), 0);
    }

    void snakeFollowsItsTrailAtAnEvenSpacing() {
        Trial trial("<snake via='4,0' travel-x='4' travel-y='9' segments='6' spacing='0.5' speed='2.5'/>");
        const Points points = trial.wait(126).sim.frame().snakes.at(0).points;
        QCOMPARE(points.size(), 7U);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const double along = 5.25 - 0.5 * static_cast<double>(i);
            JW_NEAR(distance(points[i], along > 4 ? Vec2{4, along - 4} : Vec2{along, 0}), 0, 0.03);
        }
    }

    void snakeChasesKillsAndStartsAgain() {
        Trial trial(heroOnFloor + "<snake id='s' x='-10' y='0.4' chases='true' speed='3'/>");
        JW_NEAR(trial.wait(60).at("s").x, -7, 1e-6);
        QCOMPARE(trial.wait(131).ids(EventType::Death), "s");
        QVERIFY(trial.wait(25).at("s").x < -9);
        QCOMPARE(Trial(heroOnFloor + "<snake id='s' x='5' y='0.4'/>").play("right*25").ids(EventType::Death), "s");
    }
};
JW_TEST(MoversTest)

} // namespace jw::test

#include "movers_test.moc"
