#include "game/level/objects/feel_presets.h"
#include "tests/game/sim/trial.h"

namespace jw::test {

class ControllerTest : public QObject {
    Q_OBJECT

    static Trial withPreset(std::size_t index) {
        Level level = levelFrom(wideFloor);
        level.add(Object::make("hero", {0, 0.4}, withFeel({}, feelPresets()[index])));
        return Trial(level);
    }
    static Trial tuned(const std::string& attributes, const std::string& more = {}) {
        return Trial(wideFloor + "<player y='0.4' " + attributes + "/>" + more);
    }

private slots:
    void standsWithItsFeetOnTheGround() {
        Trial trial(wideFloor + "<player y='3'/>");
        QCOMPARE(trial.wait(10).hero().state, PlayerState::Fall);
        trial.wait(60, [&] { QVERIFY(trial.feet() > -1e-4); });
        JW_NEAR(trial.feet(), 0, 1e-4);
        QCOMPARE(trial.hero().state, PlayerState::Idle);
        QCOMPARE(trial.ids(EventType::Land), "floor");
    }

    void runsAndStopsQuickly() {
        Trial trial(heroOnFloor);
        JW_NEAR(trial.play("right*2").hero().velocity.x, 2, 1e-6);
        JW_NEAR(trial.play("right*3").hero().velocity.x, 5, 1e-6);
        const double start = trial.at().x;
        JW_NEAR(trial.play("right*60").at().x - start, 5, 1e-3);
        QCOMPARE(trial.hero().state, PlayerState::Walk);
        JW_NEAR(trial.wait(5).hero().velocity.x, 0, 1e-6);
        QVERIFY(!trial.hero().facesLeft);
        QVERIFY(trial.play("left idle*5").hero().facesLeft);
    }

    void jumpMeetsBothHeights() {
        JW_NEAR(Trial(heroOnFloor).apex("jump*60"), 2.2, 0.002);
        JW_NEAR(Trial(heroOnFloor).apex("jump idle*60"), 1.2, 0.005);
        const double between = Trial(heroOnFloor).apex("jump*8 idle*60");
        QVERIFY(between > 1.4 && between < 2);
        JW_NEAR(tuned("jump-height='4' tap-height='0.5'").apex("jump*90"), 4, 0.002);
        JW_NEAR(tuned("jump-height='4' tap-height='0.5'").apex("jump idle*90"), 0.5, 0.02);
        JW_NEAR(Trial(heroOnFloor, "gravity-y='-10'").apex("jump*90"), 2.2, 0.002);
    }

    void holdingJumpIsOneJump() {
        Trial trial(heroOnFloor);
        QCOMPARE(trial.play("jump*5").hero().state, PlayerState::Jump);
        QCOMPARE(trial.play("jump*300").count(EventType::Jump), 1);
        QVERIFY(trial.hero().grounded);
    }

    void coyoteTimeLastsSixTicks() {
        for (const int late : {0, 5, 6}) {
            Trial trial("<box y='-0.5' width='4'/><player y='0.4'/>");
            while (trial.hero().grounded)
                trial.play("right");
            QCOMPARE(trial.wait(late).play("jump").count(EventType::Jump), late < 6 ? 1 : 0);
        }
    }

    void jumpBufferLastsSixTicks() {
        const std::string falling = wideFloor + "<player y='3'/>";
        const int landing = Trial(falling).wait(60).firstTick(EventType::Land);
        QCOMPARE(Trial(falling).wait(landing - 6).play("jump idle*20").firstTick(EventType::Jump), landing + 1);
        QCOMPARE(Trial(falling).wait(landing - 7).play("jump idle*20").count(EventType::Jump), 0);
    }

    void jumpsFromTheVeryEdge() {
        Trial trial("<box y='-0.5' width='4'/><player x='2.28' y='0.4' coyote-time='0'/>");
        QVERIFY(trial.wait(30).hero().grounded);
        JW_NEAR(trial.apex("jump*60"), 2.2, 0.002);
    }

    void ceilingEndsTheRise() {
        Trial trial(heroOnFloor + "<box y='2' width='4'/>");
        JW_NEAR(trial.apex("jump*8"), 0.7, 0.02);
        QVERIFY(trial.hero().velocity.y <= 0);
        QVERIFY(trial.play("jump*17").hero().grounded);
    }

    void fallHasItsOwnGravityAndTopSpeed() {
        const std::string high = "<box y='-500'/><player ";
        JW_NEAR(Trial(high + "/>").wait(30).hero().velocity.y, -10, 1e-6);
        JW_NEAR(Trial(high + "fall-gravity='2'/>").wait(30).hero().velocity.y, -20, 1e-6);
        JW_NEAR(Trial(high + "max-fall-speed='7'/>").wait(90).hero().velocity.y, -7, 1e-6);
    }

    void airControlScalesSteering() {
        JW_NEAR(tuned("air-control='0.25'").play("jump jump+right*8").hero().velocity.x, 2, 1e-6);
        JW_NEAR(tuned("air-control='0'").play("right*10 right+jump left+jump*20").hero().velocity.x, 5, 1e-6);
    }

    void airJumpsAreCounted() {
        const char* script = "jump*27 idle jump*27 idle jump*27";
        JW_NEAR(Trial(heroOnFloor).apex("jump*27 idle jump*20"), 2.2, 0.01);
        Trial trial = tuned("air-jumps='1'");
        JW_NEAR(trial.apex(script), 4.4, 0.02);
        QCOMPARE(trial.count(EventType::Jump), 2);
        QCOMPARE(trial.wait(90).play(script).count(EventType::Jump), 4);
    }

    void wallJumpKicksAway() {
        const std::string wall = "<box x='1' y='5' height='10'/>";
        const char* script = "right+jump*20 right right+jump*5";
        QCOMPARE(tuned("", wall).play(script).count(EventType::Jump), 1);
        Trial trial = tuned("wall-jump='true'", wall);
        JW_NEAR(trial.play(script).hero().velocity.x, -5, 1e-6);
        QVERIFY(trial.hero().facesLeft);
        QVERIFY(trial.apex("jump*30") > 4);
    }

    void classicPreset() {
        JW_NEAR(withPreset(1).play("right").hero().velocity.x, 5, 1e-9);
        JW_NEAR(withPreset(1).play("right left").hero().velocity.x, -5, 1e-9);
        JW_NEAR(withPreset(1).play("right idle").hero().velocity.x, 0, 1e-9);
        JW_NEAR(withPreset(1).apex("jump idle*60"), 8.0 * 8 / 40, 0.002);
        JW_NEAR(withPreset(1).apex("jump*60"), 8.0 * 8 / 40, 0.002);
    }

    void floatyPreset() {
        JW_NEAR(withPreset(2).play("right*6").hero().velocity.x, 2, 1e-6);
        JW_NEAR(withPreset(2).play("right*30 idle*2").hero().velocity.x, 4 * 0.9 * 0.9, 1e-6);
        JW_NEAR(withPreset(2).apex("jump*60"), 7 * 0.15 + 7.0 * 7 / 40, 0.002);
        JW_NEAR(withPreset(2).apex("jump*3 idle*60"), 7 * 0.05 + 7.0 * 7 / 40, 0.002);
    }

    void presetIsRecognisedUntilItIsTuned() {
        QCOMPARE(feelOf({})->key, "modern");
        Player player = withFeel({.mass = 9}, feelPresets()[2]);
        QCOMPARE(player.mass, 9);
        QCOMPARE(feelOf(player)->key, "floaty");
        player.runSpeed = 6;
        QVERIFY(!feelOf(player));
    }
};
JW_TEST(ControllerTest)

} // namespace jw::test

#include "controller_test.moc"
