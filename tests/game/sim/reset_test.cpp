#include "game/sim/sim_state.h"
#include "tests/game/sim/trial.h"

namespace jw::test {

class ResetTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view resets = "on-death='reset'";
    /// Runs to the right until it dies, and stops on the tick of the respawn.
    static Trial& die(Trial& trial) {
        for (const int before = trial.count(EventType::Respawn); trial.count(EventType::Respawn) == before;)
            trial.play("right");
        return trial;
    }

private slots:
    void aDeathPutsEverythingBackButItsCount() {
        const std::string room = heroOnFloor + R"(<pickup id='coin' x='1' y='.5' gives='dash'>
              <wire target='cord' action='break'/><wire target='rock' action='remove'/><wire target='lift' action='start'/>
              <wire target='flip' action='signal'/><wire target='litter' action='spawn'/></pickup>
            <key id='key' x='2' y='.5'/><gate id='gate' x='3' y='2' height='4'/><logic id='flip' type='toggle'/>
            <crate id='lamp' x='-5' y='4'/><joint id='cord' type='distance' b='lamp' ax='-5' ay='6'/><box id='rock' y='9'/>
            <platform id='lift' x='60' y='5' travel-y='9' paused='true'/><walker id='w' x='-9' y='.3'/>
            <group id='litter' spawns='1'/><crate id='can' parent='litter' x='-20' y='3'/><hazard x='8' y='.5'/>)";
        Trial trial(room, resets);
        die(trial);
        QCOMPARE(trial.sim.inventory(), Inventory{.deaths = 1});
        QCOMPARE(trial.sim.frame().gone, Handles{trial.handle("can")});
        QVERIFY(trial.sim.frame().pressed.empty() && trial.sim.departure().done.empty());
        QCOMPARE(trial.at("w"), (Vec2{-9, 0.3}));
        JW_NEAR(trial.wait(60).at("lamp").y, 4, 0.01);
        QCOMPARE(trial.at("lift").y, 5.0);
        QCOMPARE(die(trial).ids(EventType::Unlock), "gate gate");
        QCOMPARE(trial.ids(EventType::Break), "cord cord");

        Trial kept(room);
        QVERIFY(die(kept).gone("coin") && kept.gone("cord"));
    }

    void theRoomIsAsItWasAtTheCheckpoint() {
        Trial trial(heroOnFloor +
                        R"(<pickup id='early' x='1' y='.5'/><checkpoint x='3' y='.5'/><pickup id='late' x='5' y='.5'/>
            <platform id='far' x='70' y='9' travel-y='9'/><crate id='falls' x='-9' y='40'/><hazard x='8' y='.5'/>)",
                    resets);
        trial.wait(40);
        while (trial.count(EventType::Checkpoint) == 0)
            trial.play("right");
        const Vec2 platform = trial.at("far");
        const BodyMotion crate = trial.motion("falls");
        for (int tries = 0; tries < 2; ++tries) {
            QVERIFY(die(trial).gone("early") && !trial.gone("late"));
            QCOMPARE(trial.sim.pickups(), 1);
            QCOMPARE(trial.at("far"), platform);
            QCOMPARE(trial.at("falls"), crate.pose.position);
            QCOMPARE(trial.motion("falls").velocity, crate.velocity);
        }
    }

    void gearsAndMotorsWorkAgain() {
        Trial trial(heroOnFloor + R"(<crate id='a' y='9'/><crate id='b' x='3' y='9'/>
            <joint id='ja' type='revolute' b='a' ay='9' motor='true' motor-speed='90' max-torque='999'/>
            <joint id='jb' type='revolute' b='b' ax='3' ay='9'/><joint type='gear' joint1='ja' joint2='jb' ratio='2'/>
            <trigger x='2' y='.5'><wire target='a' action='remove'/></trigger><hazard x='5' y='.5'/>)",
                    resets);
        JW_NEAR(die(trial).wait(60).motion("b").pose.angle, -45, 1);
    }

    void snapshotsShareWhatWasSaved() {
        std::string crates;
        for (int i = 0; i < 200; ++i)
            crates += "<crate y='.5' x='" + std::to_string(2 * i + 3) + "'/>";
        QCOMPARE(Trial(heroOnFloor + crates, resets).sim.state().bytes(),
                 Trial(heroOnFloor + crates).sim.state().bytes());
    }
};
JW_TEST(ResetTest)

} // namespace jw::test

#include "reset_test.moc"
