#include "tests/game/sim/trial.h"
#include "tests/support/newest_level.h"

namespace jw::test {

class WiresTest : public QObject {
    Q_OBJECT

    static std::string wire(const std::string& action, const std::string& target, const std::string& seconds = "0") {
        return "<wire action='" + action + "' target='" + target + "' seconds='" + seconds + "'/>";
    }
    /// The player stands at it, so each press of Up flips it.
    static std::string lever(const std::string& wires) {
        return heroOnFloor + "<lever id='lever' y='.5'>" + wires + "</lever>";
    }
    static double opacity(const Trial& trial, std::string_view id) {
        for (const ObjectShare& it : trial.sim.frame().opacities)
            if (it.handle == trial.handle(id))
                return it.share;
        return -1;
    }
    static constexpr std::string_view again = "up idle up idle";

private slots:
    void picturesFadeAndComeBackFromWhereTheyWere() {
        Trial trial(lever(wire("hide", "wall", "1") + wire("show", "ghost")) + R"(<group id='wall'/>
            <sprite id='a' parent='wall'/><sprite id='ghost' starts-hidden='true'/><sprite id='plain'/>)");
        QVERIFY(opacity(trial, "a") == 1 && opacity(trial, "ghost") == 0 && opacity(trial, "plain") == -1);
        trial.play("up idle*30");
        QVERIFY(opacity(trial, "a") == 0.5 && opacity(trial, "ghost") == 1);
        JW_NEAR(opacity(trial.play("up idle*30"), "a"), 0.74, 0.01);
        QCOMPARE(opacity(trial, "ghost"), 0.0);
    }

    void aTimedBridgeComesAndGoes() {
        Trial trial(lever(wire("signal", "t")) + "<logic id='t' type='delay' seconds='.5' lasts='2'>" +
                    wire("switch-on", "bridge") + R"(</logic><box id='bridge' x='5' y='2' enabled='false'/>
                    <crate id='load' x='5' y='7'/><box id='never' y='9' enabled='false'/>)");
        QVERIFY(trial.gone("bridge") && !trial.gone("never"));
        JW_NEAR(trial.play("up idle*140").at("load").y, 3, 0.03);
        JW_NEAR(trial.wait(90).at("load").y, 0.5, 0.03);
    }

    void aBodyWaitsUntilThePlayerIsOutOfIt() {
        Trial trial(lever(wire("switch-on", "wall")) + "<box id='wall' y='1' height='2' enabled='false'/>");
        QVERIFY(trial.play("up idle*30").gone("wall"));
        QVERIFY(!trial.play("right*20").gone("wall"));
        JW_NEAR(trial.play("left*30").at().x, 0.8, 0.02);
    }

    void aZoneThatIsOffDoesNothing() {
        Trial trial(lever(wire("switch-off", "fire") + wire("switch-on", "exit")) +
                    "<hazard id='fire' x='2' y='.5'/><goal id='exit' x='4' y='.5' enabled='false'/>");
        QVERIFY(trial.gone("exit"));
        QCOMPARE(trial.play("up right*60").sim.goal(), trial.handle("exit"));
        QCOMPARE(trial.sim.deaths(), 0);
    }

    void spawningTakesBackTheOldestCopy() {
        Trial trial(lever(wire("spawn", "drop")) + R"(<group id='drop' spawns='2'/><sprite id='art' parent='drop'/>
            <crate id='c' parent='drop' x='5' y='6' velocity-x='3'/>)");
        QVERIFY(trial.wait(30).gone("c") && trial.sim.frame().isGone(trial.handle("art")));
        QVERIFY(!trial.play(again).wait(90).gone("c") && !trial.sim.frame().isGone(trial.handle("art")));
        QVERIFY(trial.at("c").x > 6 && trial.sim.frame().copies.empty());
        const std::vector<CopyFrame> copies = trial.play(again).wait(90).sim.frame().copies;
        QVERIFY(copies.size() == 1 && copies[0].original == trial.handle("c") && copies[0].pose.position.y < 2);
        QCOMPARE(trial.play("up").at("c"), (Vec2{5, 6}));
        QCOMPARE(trial.ids(EventType::Spawn), "drop drop drop");
    }

    void aCopyHasItsOwnJointsRidersAndWires() {
        Trial trial(lever(wire("spawn", "g")) +
                    R"(<group id='g' spawns='2'/><crate id='bob' parent='g' x='5' y='4' group='-1'/>
            <joint id='cord' type='distance' b='bob' ax='5' ay='6'/><pickup id='coin' on='bob' x='5' y='4'/>
            <logic parent='g' type='timer' seconds='1'><wire target='cord' action='break'/></logic>)");
        QVERIFY(trial.gone("coin") && !trial.sim.joint(trial.handle("cord")));
        trial.play(again).wait(40).play(again).wait(45);
        QCOMPARE(trial.ids(EventType::Break), "cord");
        QVERIFY(trial.at("bob").y < 3);
        const Frame frame = trial.sim.frame();
        QCOMPARE(frame.copies.size(), 2U);
        for (const CopyFrame& copy : frame.copies)
            JW_NEAR(copy.pose.position.y, 4, 0.01);
        JW_NEAR(trial.play("up idle*10").at("bob").y, 4, 0.01);
        QCOMPARE(trial.ids(EventType::Break), "cord");
    }

    void aWireFromOutsideReachesEveryCopy() {
        Trial trial(lever(wire("remove", "w")) + "<logic type='timer' seconds='.2'>" + wire("spawn", "g") +
                    "</logic><group id='g' spawns='5'/><walker id='w' parent='g' x='5' y='.3'/>");
        QCOMPARE(trial.wait(63).sim.frame().copies.size(), 4U);
        QVERIFY(trial.play("up").sim.frame().copies.empty() && trial.gone("w"));
    }

    void groupsSpawnInsideGroups() {
        Trial trial(lever(wire("spawn", "nest")) +
                    R"(<group id='nest' spawns='2'/><group id='egg' parent='nest' spawns='3'/>
            <pickup id='p' parent='egg' y='9'/><logic parent='nest' type='timer' seconds='.1'>)" +
                    wire("spawn", "egg") + "</logic>");
        QVERIFY(trial.wait(30).gone("p"));
        QCOMPARE(trial.play(again).wait(30).sim.frame().copies.size(), 2U);
        QCOMPARE(trial.play(again).wait(30).sim.frame().copies.size(), 5U);
        QCOMPARE(trial.play("up").sim.frame().copies.size(), 3U);
    }

    void aSpawnedKeyThatWasTakenStaysTaken() {
        const Level level = newestLevelFrom(lever(wire("spawn", "g")) +
                                            "<group id='g' spawns='1'/><key id='a' parent='g' x='2' y='.5'/>");
        const Arrival arrival = Trial(level).play("up right*40").sim.departure();
        QCOMPARE(Trial(level, {.arrival = arrival}).play("right*40").sim.inventory(), arrival.inventory);
    }

    void twoTeleportersLeadToEachOtherAndSkipWhatLiesBetween() {
        Trial trial(heroOnFloor + "<trigger id='a' x='2' y='.5'>" + wire("teleport", "b") +
                    "</trigger><trigger id='b' x='30' y='.5'>" + wire("teleport", "a") +
                    "</trigger><hazard x='9' y='.5'/>");
        QCOMPARE(trial.play("right*18 idle*30").ids(EventType::Teleport), "b");
        JW_NEAR(trial.at().x, 30, 0.2);
        QCOMPARE(trial.play("right*20 left*22 idle*9").ids(EventType::Teleport), "b a");
        QCOMPARE(trial.sim.deaths(), 0);
    }

    void aTeleportToABodyEndsOnTopOfIt() {
        Trial trial(lever(wire("teleport", "rock")) + "<box id='rock' x='9' y='2' width='4' height='4'/>");
        const Frame before = trial.sim.frame();
        JW_NEAR(trial.play("up").feet(), 4, 0.01);
        QCOMPARE(interpolated(before, trial.sim.frame(), 0.5).player.value_or(PlayerFrame{}).position, trial.at());
    }

    void aWirePlaysASoundAndSendsTheCamera() {
        const std::string things = "<speaker id='bell'/><goal id='far' x='50'/>";
        Trial held(lever(wire("play", "bell") + wire("look", "far")) + things);
        QCOMPARE(held.play("up idle*300").sim.frame().lookAt, held.handle("far"));
        QCOMPARE(held.play("up").sim.frame().lookAt, Handle::None);
        QCOMPARE(held.ids(EventType::Sound), "bell");
        Trial timed(lever(wire("look", "far", "1")) + things);
        QCOMPARE(timed.play("up idle*50").sim.frame().lookAt, timed.handle("far"));
        QCOMPARE(timed.wait(10).sim.frame().lookAt, Handle::None);
    }
};
JW_TEST(WiresTest)

} // namespace jw::test

#include "wires_test.moc"
