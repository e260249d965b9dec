#include "game/sim/sim_state.h"
#include "tests/game/sim/trial.h"

#include <algorithm>

namespace jw::test {

class RulesTest : public QObject {
    Q_OBJECT

    static inline const std::string lift = "<platform id='p' x='50' y='9' travel-x='20' paused='true'/>";
    static std::string starter(const std::string& attributes, const std::string& action = "start") {
        return "<trigger id='t' " + attributes + "><wire target='p' action='" + action + "'/></trigger>";
    }

private slots:
    void goalNeedsItsPickups() {
        Trial trial(heroOnFloor + "<goal id='exit' x='2' y='0.5' pickups='1'/><pickup id='coin' x='5' y='0.5'/>");
        QVERIFY(!trial.play("right*70").sim.won());
        QCOMPARE(trial.ids(EventType::Pickup), "coin");
        QVERIFY(trial.sim.frame().isGone(trial.handle("coin")));
        QCOMPARE(trial.play("left*120").ids(EventType::Won), "exit");
        const Frame frame = trial.sim.frame();
        QCOMPARE(frame.playTicks, trial.firstTick(EventType::Won));
        QCOMPARE(frame.pickups, 1);
        QVERIFY(trial.at().x > 2);
    }

    void respawnsAtTheLastCheckpoint() {
        Trial trial(heroOnFloor + "<checkpoint id='a' x='2' y='0.5'/><checkpoint id='b' x='4' y='0.7'/>"
                                  "<hazard id='spikes' x='7' y='0.5'/>");
        QCOMPARE(trial.play("right*80").ids(EventType::Death), "spikes");
        QVERIFY(trial.hero().dead);
        trial.wait(60);
        QCOMPARE(trial.firstTick(EventType::Respawn) - trial.firstTick(EventType::Death), 20);
        QCOMPARE(trial.ids(EventType::Checkpoint), "a b");
        JW_NEAR(distance(trial.at(), {4, 0.4}), 0, 1e-4);
    }

    void fallingOutIsADeath() {
        JW_NEAR(Trial("<box x='9' y='0.5'/><player/>").wait(70).firstTick(EventType::Death), 60, 1);
        JW_NEAR(Trial("<player/>", "bottom='-2.5'").wait(40).firstTick(EventType::Death), 30, 1);
    }

    void boundsStopThePlayer() {
        Trial trial(heroOnFloor, "left='-2' right='3' top='2'");
        JW_NEAR(trial.play("right*90").at().x, 2.7, 1e-5);
        JW_NEAR(trial.play("left*90").at().x, -1.7, 1e-5);
        JW_NEAR(trial.apex("jump*60"), 1.2, 1e-5);
    }

    void crushingIsADeath() {
        for (const std::string jaws :
             {"<platform id='jaw' y='3' width='3' travel-y='-2.5'/>",
              "<platform id='jaw' y='3' travel-y='-2.5' speed='20'/>",
              "<platform id='jaw' x='-2' y='1' height='2' travel-x='3'/><box x='1.5' y='1' height='2'/>",
              "<platform id='jaw' y='-0.49' travel-y='4'/><box y='3' width='4'/>"}) {
            Trial trial(heroOnFloor + jaws);
            while (trial.sim.ticks() < 120 && trial.sim.deaths() == 0)
                trial.wait(1);
            QVERIFY2(trial.ids(EventType::Death) == "jaw", jaws.c_str());
        }
    }

    void beingPushedIsNot() {
        Trial trial(heroOnFloor + "<platform x='-2' y='1' height='2' travel-x='10' speed='9' mode='once'/>");
        QCOMPARE(trial.play("left*120").sim.deaths(), 0);
        JW_NEAR(trial.at().x, 8.8, 0.02);
        QCOMPARE(Trial(heroOnFloor + "<platform y='3' travel-y='-1.68'/>").wait(200).sim.deaths(), 0);
    }

    void nothingSkipsAZone() {
        Trial fall("<player max-fall-speed='120'/><pickup id='coin' y='-400' height='0.01'/>"
                   "<hazard id='wire' y='-400.1' height='0.01'/><goal y='-400.2' height='0.01'/>");
        fall.wait(400);
        QCOMPARE(fall.ids(EventType::Pickup), "coin");
        QCOMPARE(fall.ids(EventType::Death), "wire");
        QVERIFY(!fall.sim.won());
        Trial swept(heroOnFloor + "<platform id='p' x='-11' y='9' velocity-x='120'/>"
                                  "<hazard id='blade' on='p' x='-11' y='0.5' width='0.01'/>");
        QCOMPARE(swept.wait(12).ids(EventType::Death), "blade");
    }

    void zoneRidesAndHasItsOwnHitbox() {
        Trial trial(heroOnFloor + "<platform id='p' y='4' spin='90'/><pickup id='coin' on='p' x='-3.5' y='4'/>");
        const Frame frame = trial.wait(30).sim.frame();
        JW_NEAR(distance(frame.poseOf(trial.handle("coin"))->position, Vec2{0, 4} + rotated({-3.5, 0}, 45)), 0, 1e-3);
        QCOMPARE(trial.wait(30).ids(EventType::Pickup), "coin");
        Trial offset(heroOnFloor + "<hazard y='0.5' width='3' hitbox-x='1' hitbox-width='0.4'/>");
        QCOMPARE(offset.wait(30).sim.deaths(), 0);
        QCOMPARE(offset.play("right*12").sim.deaths(), 1);
    }

    void triggerStartsPausesAndReverses() {
        Trial trial(heroOnFloor + lift + starter("x='2' y='0.5'") +
                    "<trigger x='7' y='0.5'><wire target='p' action='reverse'/></trigger>"
                    "<trigger x='9' y='0.5'><wire target='p' action='pause'/></trigger>");
        JW_NEAR(trial.wait(30).at("p").x, 50, 1e-6);
        JW_NEAR(trial.play("right*60").motion("p").velocity.x, 2, 1e-3);
        JW_NEAR(trial.play("right*25").motion("p").velocity.x, -2, 1e-3);
        JW_NEAR(trial.play("right*60").motion("p").velocity.x, 0, 1e-3);
        JW_NEAR(trial.at("p").x, 50 + 2 * (1 - 0.4), 0.04);
    }

    void heldPlateLetsADoorClose() {
        Trial trial(heroOnFloor + "<platform id='door' x='9' y='1' travel-y='2' mode='once' paused='true'/>"
                                  "<plate id='t' y='0.1' height='0.2' hold='true'><wire target='door'/></plate>");
        JW_NEAR(trial.wait(200).at("door").y, 3, 1e-5);
        QVERIFY(trial.sim.frame().isPressed(trial.handle("t")));
        JW_NEAR(trial.play("left*80").at("door").y, 1, 1e-5);
        QCOMPARE(trial.ids(EventType::Release), "t");
    }

    void aDoorStaysOpenWhileAnyPlateIsHeld() {
        Trial trial(heroOnFloor + "<crate x='-3' y='0.5'/><goal x='13' y='1'/>"
                                  "<plate x='-3' y='0.1' hold='true'><wire target='door'/></plate>"
                                  "<plate x='3' y='0.1' hold='true'><wire target='door'/></plate>"
                                  "<platform id='door' x='10' y='1.5' height='3' travel-y='3' speed='6' mode='once' "
                                  "paused='true'/>");
        QVERIFY(trial.play("right*300").sim.won());
        JW_NEAR(trial.at("door").y, 4.5, 1e-5);
    }

    /// Platforms pass through the plates at random, and the target must be as with one plate that is held meanwhile.
    void aTargetIsHeldUntilTheLastHolderLetsGo() {
        const std::array actions{"start", "pause", "reverse", "motor-on", "motor-off", "motor-toggle"};
        for (int seed = 0; seed < caseCount(36); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const std::string action = actions[static_cast<std::size_t>(seed) % actions.size()];
            const bool motor = action.starts_with("motor");
            std::string objects = motor ? "<crate id='fan' y='-9'/><joint id='p' type='revolute' b='fan' ay='-9' "
                                          "motor-speed='90' motor='" +
                                              std::string(action == "motor-off" ? "true" : "false") + "'/>"
                                        : "<platform id='p' y='-9' travel-x='900' phase='0.2' paused='" +
                                              std::string(action == "start" ? "true" : "false") + "'/>";
            for (int i = random.integer(2, 4); i > 0; --i) {
                const std::string y = " y='" + std::to_string(3 * i) + "'";
                objects += "<plate hold='true' by='platform'" + y + ">";
                objects += "<wire target='p' action='" + action + "'/></plate>";
                objects +=
                    "<platform x='-2' travel-x='4'" + y + " speed='" + std::to_string(random.integer(2, 9)) + "'/>";
            }
            Trial trial(objects);
            const auto target = [&] {
                const SimState& state = trial.sim.state();
                const bool moves = std::ranges::all_of(state.movers, &MoverState::running);
                const bool back = std::ranges::any_of(state.movers, &MoverState::backwards);
                return std::tuple{moves, back, state.flags[static_cast<std::size_t>(Flag::MotorOn)]};
            };
            const auto idle = target();
            std::size_t most = 0;
            trial.wait(600, [&] {
                const std::size_t held = trial.sim.frame().pressed.size();
                most = std::max(most, held);
                QVERIFY2((target() != idle) == (held > 0), objects.c_str());
            });
            QVERIFY(most > 1);
        }
    }

    void onceFiresOnce() {
        const char* script = "right*60 left*60 right*60";
        QCOMPARE(Trial(heroOnFloor + lift + starter("x='2' y='0.5'")).play(script).count(EventType::Trigger), 3);
        QCOMPARE(
            Trial(heroOnFloor + lift + starter("x='2' y='0.5' once='true'")).play(script).count(EventType::Trigger), 1);
    }

    void eachTripperTripsOnlyItsOwn() {
        const std::vector<std::pair<std::string, std::string>> causes{
            {"player", "<player x='5' y='0.4'/>"},
            {"crate", "<crate x='5' y='0.5'/>"},
            {"platform", "<platform x='2' y='0.6' travel-x='4' speed='9'/>"},
            {"shot", "<player y='0.4'/>"}};
        for (const auto& cause : causes)
            for (const std::string by : {"player", "crate", "platform", "shot", "anything"}) {
                Trial trial(wideFloor + lift + cause.second + starter("x='5' y='0.5' by='" + by + "'"));
                trial.play(cause.first == "shot" ? "fire idle*40" : "idle*40");
                QCOMPARE(trial.at("p").x > 50, by == cause.first || by == "anything");
            }
    }

    void fastCrateTripsAThinTrigger() {
        Trial trial(lift + "<crate x='-11' width='0.1' height='0.1' velocity-x='120' gravity-scale='0'/>" +
                    starter("width='0.01' by='crate'"));
        QCOMPARE(trial.wait(10).firstTick(EventType::Trigger), 6);
    }

    void impactHasAThreshold() {
        const std::string ear = wideFloor + lift + starter("width='3' by='impact' threshold='6'");
        QCOMPARE(Trial(ear + "<crate y='1.2'/>").wait(60).count(EventType::Trigger), 0);
        QCOMPARE(Trial(ear + "<crate y='1.7'/>").wait(60).count(EventType::Trigger), 1);
        QCOMPARE(Trial(ear + "<player y='2'/>").wait(60).count(EventType::Trigger), 1);
    }

    void zoneCountsWhatItCatches() {
        std::string cart = wideFloor + lift + starter("y='0.5' width='12' by='crate' count='5'");
        for (int i = 0; i < 4; ++i)
            cart += "<crate y='0.5' x='" + std::to_string(2 * i - 4) + "'/>";
        QCOMPARE(Trial(cart).wait(90).count(EventType::Trigger), 0);
        JW_NEAR(Trial(cart + "<crate x='4' y='11.5'/>").wait(90).firstTick(EventType::Trigger), 60, 1);
    }

    void keyRemovesBreaksAndSwitches() {
        Trial trial(heroOnFloor +
                    "<box id='door' x='4' y='1' height='2'/><crate id='lamp' x='-5' y='5'/>"
                    "<joint id='cord' type='rope' b='lamp' ax='-5' ay='8'/><crate id='fan' y='9'/>"
                    "<joint id='axle' type='revolute' b='fan' ay='9' motor-speed='90'/>"
                    "<pickup x='2' y='0.5'><wire target='door' action='remove'/>"
                    "<wire target='cord' action='break'/><wire target='axle' action='motor-on'/></pickup>");
        const std::uint64_t before = trial.sim.progress();
        QCOMPARE(trial.wait(30).sim.progress(), before);
        QVERIFY(trial.play("right*120").at().x > 9);
        QVERIFY(trial.sim.progress() != before);
        QCOMPARE(trial.ids(EventType::Break), "cord");
        JW_NEAR(trial.at("lamp").y, 0.515, 0.01);
        JW_NEAR(trial.motion("fan").spin, 90, 1e-3);
    }
};
JW_TEST(RulesTest)

} // namespace jw::test

#include "rules_test.moc"
