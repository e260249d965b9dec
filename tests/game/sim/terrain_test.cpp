#include "game/level/properties/values.h"
#include "tests/game/sim/trial.h"

#include <algorithm>

namespace jw::test {

class TerrainTest : public QObject {
    Q_OBJECT

    static std::string row(int count, Vec2 first, Vec2 step) {
        std::string boxes;
        for (int i = 0; i < count; ++i)
            boxes +=
                "<box x='" + formatNumber(first.x + step.x * i) + "' y='" + formatNumber(first.y + step.y * i) + "'/>";
        return boxes;
    }
    static std::string slope(double degrees) {
        return "<box width='60' angle='" + formatNumber(degrees) + "'/><player y='2.5'/>";
    }
    static void runsSmoothly(Trial& trial, const std::string& button, int ticks) {
        trial.play(button + "*6").play(button + "*" + std::to_string(ticks), [&] {
            QVERIFY2(trial.hero().grounded, qPrintable(QString::number(trial.at().x)));
            JW_NEAR(std::abs(trial.hero().velocity.x), 5, 1e-3);
        });
    }

private slots:
    void noSnagOnSeams() {
        Trial trial(row(200, {0, -0.5}, {1, 0}) + "<player y='0.4'/>");
        runsSmoothly(trial, "right", 2300);
        JW_NEAR(trial.feet(), 0, 1e-4);
    }

    void noStickingToWalls() {
        for (int i = 0; i < 25; ++i) {
            const double height = 20 + i * 0.043;
            Trial trial(wideFloor + row(30, {1, 0.5}, {0, 1}) + "<player y='" + formatNumber(height) + "'/>");
            trial.play("right*60", [&] { QVERIFY(!trial.hero().grounded); });
            JW_NEAR(trial.at().y, height - 10, 0.15);
            JW_NEAR(trial.at().x, 0.2, 0.01);
        }
        Trial rising(heroOnFloor + row(5, {1, 0.5}, {0, 1}));
        JW_NEAR(rising.play("right*20").apex("right+jump*60"), 2.2, 0.002);
    }

    void noCreepOnSlopes() {
        for (const double degrees : {10, 30, 45, -45}) {
            Trial trial(slope(degrees));
            const Vec2 rest = trial.wait(60).at();
            JW_NEAR(rest.x, 0, 1e-3);
            JW_NEAR(distance(trial.wait(600).at(), rest), 0, 1e-4);
            JW_NEAR(trial.feet() - trial.hero().sink, 0.5 / std::cos(toRadians(degrees)), 1e-3);
            runsSmoothly(trial, "right", 60);
            runsSmoothly(trial.wait(10), "left", 120);
        }
    }

    void steepSlopesCannotBeClimbed() {
        Trial trial(heroOnFloor + "<body type='static'><polygon points='2,0 8,0 8,10.4'/></body>");
        QVERIFY(trial.apex("right*120") < 0.05);
        QVERIFY(trial.apex("right+jump*200") < 2.3);
        JW_NEAR(trial.feet(), 0, 0.01);
    }

    void canJumpOutOfASteepNotch() {
        Trial trial("<body type='static'><chain points='-2,5 0,0 2,5'/></body><player y='3'/>");
        const double stuck = trial.wait(90).feet();
        JW_NEAR(trial.apex("jump*40") - stuck, 2.2, 0.05);
    }

    void runsOverHillsOfEveryShape() {
        Points hill;
        for (int i = 0; i <= 200; ++i)
            hill.push_back({i * 0.2 - 2, i < 20 ? 0 : 1 - std::cos((i - 20) * 0.15)});
        Points solid = hill;
        solid.insert(solid.end(), {{38, -2}, {-2, -2}});
        const Points backwards(hill.rbegin(), hill.rend());
        for (const std::string& shape :
             {"<chain points='" + formatPoints(hill) + "'/>", "<chain points='" + formatPoints(backwards) + "'/>",
              "<chain loop='true' points='" + formatPoints(solid) + "'/>",
              "<polygon points='" + formatPoints(solid) + "'/>"}) {
            Trial trial("<player y='0.4'/><body type='static'>" + shape + "</body>");
            runsSmoothly(trial, "right", 400);
            runsSmoothly(trial.wait(10), "left", 380);
        }
    }

    void runsOverSharpBends() {
        Trial trial(heroOnFloor + "<body type='static'><polygon points='2,0 12,0 10,2 8,2 7,1 6,2 4,2'/></body>");
        runsSmoothly(trial, "right", 170);
        JW_NEAR(trial.feet(), 0, 1e-4);
    }

    void runsOverRoundGround() {
        Trial trial("<body type='static' y='-10'><circle radius='10'/></body><player x='-6' y='0'/>");
        JW_NEAR(trial.wait(120).at().x, -6, 1e-3);
        runsSmoothly(trial, "right", 140);
    }

    void chainIsSolidFromBothSides() {
        for (const char* points : {"-3,2 0,2 3,2", "3,2 0,2 -3,2", "-3,2 3,2"}) {
            Trial trial(heroOnFloor + "<crate id='c' x='1.5' y='5'/><body type='static'><chain points='" + points +
                        "'/></body>");
            JW_NEAR(trial.apex("jump*90"), 1.2, 0.02);
            JW_NEAR(trial.at("c").y, 2.5, 0.02);
        }
    }

    void stepsOverSmallLipsOnly() {
        for (int millimetres = 10; millimetres < 150; millimetres += 5) {
            const double lip = millimetres / 1000.0;
            Trial trial(heroOnFloor + "<box x='12' width='20' y='" + formatNumber(lip - 0.5) + "'/>");
            QVERIFY(trial.play("right*90").hero().grounded);
            JW_NEAR(trial.feet(), trial.at().x > 2 ? lip : 0, 1e-3);
            QVERIFY(millimetres <= 80 ? trial.at().x > 7 : trial.at().x < 2);
        }
    }

    void oneWayIsPassedUpwardsAndDroppedThrough() {
        Trial trial(heroOnFloor + "<box y='1.4' width='3' height='0.2' one-way='true'/>");
        JW_NEAR(trial.apex("jump*90"), 2.2, 0.002);
        JW_NEAR(trial.feet(), 1.5, 1e-4);
        JW_NEAR(trial.play("down idle*60").feet(), 0, 1e-4);
        JW_NEAR(trial.play("jump idle*90").feet(), 0, 1e-4);
    }

    void oneWayHoldsCratesThatComeFromAbove() {
        Trial trial("<box width='20' height='0.2' one-way='true'/><crate id='dropped' y='15'/>"
                    "<crate id='thrown' x='3' y='-2' velocity-y='14'/><crate id='short' x='6' y='-2' velocity-y='9'/>");
        trial.wait(180);
        JW_NEAR(trial.at("dropped").y, 0.615, 0.01);
        JW_NEAR(trial.at("thrown").y, 0.615, 0.01);
        QVERIFY(trial.at("short").y < -10);
    }

    void sensorsAndFilteredShapesAreNoObstacle() {
        Trial trial(heroOnFloor + "<box x='2' y='0.5' sensor='true'/><box x='4' y='0' height='0.1' mask='2'/>"
                                  "<box x='6' y='0.5' mask='2'/>");
        QVERIFY(trial.apex("right*120") < 1e-4);
        QVERIFY(trial.at().x > 9);
    }

    void pushesALightCrateOverSeams() {
        Trial trial(row(60, {0, -0.5}, {1, 0}) + "<player y='0.4'/><crate id='c' x='2' y='0.5'/>");
        trial.play("right*600", [&] { JW_NEAR(trial.motion("c").pose.angle, 0, 1); });
        QVERIFY2(trial.at("c").x > 48, qPrintable(QString::number(trial.at("c").x)));
    }

    void cannotPushFiftyTimesItsMass() {
        Trial trial(heroOnFloor + "<crate id='c' x='2' y='0.5' mass='100'/>");
        JW_NEAR(trial.play("right*600").at("c").x, 2, 0.01);
    }

    void standsStillOnACrateAndUnderOne() {
        Trial on(wideFloor + "<crate id='c' y='0.5'/><player x='0.3' y='5'/>");
        const double landed = on.wait(60).at().x;
        JW_NEAR(landed, 0.3, 0.02); // The landing jolts the crate.
        on.wait(600, [&] { QVERIFY(on.hero().grounded); });
        JW_NEAR(on.at().x, landed, 1e-3);
        JW_NEAR(on.feet(), 1.015, 0.01);
        JW_NEAR(on.apex("jump*60"), 3.215, 0.03);
        Trial under(heroOnFloor + "<crate id='c' y='3' mass='8' fixed-rotation='true'/>");
        JW_NEAR(under.wait(200).at("c").y, 1.3, 0.02);
        JW_NEAR(under.feet(), 0, 1e-3);
        QCOMPARE(under.sim.deaths(), 0);
    }

    void isNotFlungByALightCrateThatItKnocksOver() {
        const std::string pile = "<crate y='0.265' width='0.5' height='0.5'/><crate y='0.78' width='0.5' height='0.5'/>"
                                 "<crate y='1.295' width='0.5' height='0.5'/>";
        for (int i = 0; i < 30; ++i) {
            Trial trial(wideFloor + pile + "<player y='3.9' x='" + formatNumber(-2.4 + i * 0.03) + "'/>");
            double fastest = 0;
            trial.play("right*60", [&] { fastest = std::max(fastest, trial.hero().velocity.x); });
            QVERIFY2(fastest < 6.5, qPrintable(QString("%1 m/s from start %2").arg(fastest).arg(i)));
        }
    }

    void ridesALightCrateOnAPlatform() {
        Trial trial("<platform id='p' y='-0.1' width='4' height='0.2' travel-x='6' easing='smooth'/>"
                    "<crate id='c' y='0.265' height='0.5'/><player y='0.92'/>");
        trial.wait(600, [&] { JW_NEAR(trial.at().x, trial.at("c").x, 0.1); });
    }

    void tipsASeeSaw() {
        Trial trial(wideFloor + "<crate id='plank' y='0.8' width='4' height='0.2'/><player x='1.5' y='1.3'/>"
                                "<joint type='revolute' b='plank' ay='0.8'/>");
        JW_NEAR(trial.wait(180).motion("plank").pose.angle, -20, 1);
        QVERIFY(trial.hero().grounded);
        QVERIFY(trial.play("left*35 idle*120").motion("plank").pose.angle > 15);
    }

    void crossesARopeBridge() {
        std::string bridge = "<box x='-2' y='-0.4' width='4'/><box x='10' y='-0.4' width='4'/><player x='-1' y='0.5'/>";
        const auto plank = [](int i) {
            const std::string id = "p" + std::to_string(i);
            return "<crate id='" + id + "' x='" + formatNumber(0.4 + 0.8 * i) +
                   "' width='0.8' height='0.2' density='4'/>"
                   "<joint type='revolute' b='" +
                   id + "' bx='-0.4' " + (i == 0 ? "" : "ax='0.4' a='p" + std::to_string(i - 1) + "'") + "/>";
        };
        for (int i = 0; i < 10; ++i)
            bridge += plank(i);
        Trial trial(bridge + "<joint type='revolute' a='p9' ax='0.4' bx='8'/>");
        const Vec2 rest = trial.wait(60).play("right*60 idle*300").at();
        trial.wait(120, [&] {
            QVERIFY(trial.hero().grounded);
            JW_NEAR(distance(trial.at(), rest), 0, 0.03);
        });
        QVERIFY(trial.play("right*70").at().x > 9);
    }

    void iceSlides() {
        Trial trial("<box y='-0.5' width='200' grip='0.1'/><player y='0.4'/>");
        JW_NEAR(trial.play("right*10").hero().velocity.x, 1, 1e-6);
        const double start = trial.play("right*60").at().x;
        JW_NEAR(trial.wait(90).at().x - start, 5.0 * 5 / (2 * 6), 0.05);
    }

    void conveyorCarriesThePlayerAndCrates() {
        Trial trial("<box y='-0.5' width='200' conveyor='2'/><player y='0.4'/><crate id='c' x='20' y='0.5'/>");
        JW_NEAR(trial.wait(60).at().x, 2, 1e-3);
        QCOMPARE(trial.hero().state, PlayerState::Idle);
        JW_NEAR(trial.motion("c").velocity.x, 2, 1e-3);
        JW_NEAR(trial.play("left*30").hero().velocity.x, -3, 1e-6);
    }

    void springboardThrowsToItsHeight() {
        Trial trial("<box id='s' y='-0.5' width='9' springboard='5'/><player y='1'/><crate id='c' x='3' y='1'/>");
        double crate = 0;
        trial.wait(90, [&] { crate = std::max(crate, trial.at("c").y - 0.5); });
        JW_NEAR(crate, 5, 0.15);
        JW_NEAR(trial.apex("idle*90"), 5, 0.002);
        QCOMPARE(trial.ids(EventType::Spring), "s s");
    }

    void crumblesAndGrowsBack() {
        Trial trial(wideFloor + "<box id='c' y='3' crumble='0.5' regrow='1'/><player y='3.9'/>");
        JW_NEAR(trial.wait(15).sim.frame().crumbling.at(0).progress, 0.5, 1e-9);
        JW_NEAR(trial.wait(15).feet(), 3.5, 1e-4);
        QVERIFY(trial.wait(1).gone("c"));
        QVERIFY(trial.wait(59).gone("c"));
        JW_NEAR(trial.feet(), 0, 1e-4);
        QVERIFY(!trial.wait(1).gone("c"));
        JW_NEAR(trial.apex("jump*60"), 1.7, 0.02);
    }

    void ladderIsClimbedAndLeft() {
        Trial trial(heroOnFloor + "<ladder y='2.5' height='5'/><box y='4.9' width='3' height='0.2' one-way='true'/>");
        JW_NEAR(trial.play("up*60").feet(), 3, 1e-3);
        JW_NEAR(trial.wait(60).feet(), 3, 1e-3);
        QVERIFY(trial.hero().climbing);
        JW_NEAR(trial.play("up*90").feet(), 5, 1e-3);
        QVERIFY(trial.hero().grounded);
        JW_NEAR(trial.play("down*60").feet(), 2, 1e-3);
        JW_NEAR(trial.apex("jump*30"), 4.2, 0.01);
        QVERIFY(trial.play("down*120").hero().grounded);
        JW_NEAR(trial.feet(), 0, 1e-3);
    }

    void windLiftsAndCarries() {
        Trial up(heroOnFloor + "<wind width='20' height='100'/><crate id='c' x='3' y='2'/>");
        JW_NEAR(up.wait(60).hero().velocity.y, 10, 0.01);
        JW_NEAR(up.motion("c").velocity.y, 10, 0.01);
        Trial side(heroOnFloor + "<wind width='100' height='10' wind-x='8' wind-y='0'/>");
        JW_NEAR(side.wait(180).hero().velocity.x, 2, 0.01);
        JW_NEAR(side.play("left*30").hero().velocity.x, -3, 0.01);
    }
};
JW_TEST(TerrainTest)

} // namespace jw::test

#include "terrain_test.moc"
