#include "game/sim/recording.h"
#include "tests/game/sim/trial.h"
#include "tests/support/newest_level.h"

namespace jw::test {

class DoorsTest : public QObject {
    Q_OBJECT

    static Trial arriving(const std::string& objects, const Arrival& arrival) {
        return Trial(newestLevelFrom(objects), {.arrival = arrival});
    }

private slots:
    void aDoorTakesThePlayerOutOfPlay() {
        Trial trial(heroOnFloor + "<door id='out' x='3' y='1' height='2'/><hazard x='4' y='.5' width='.2'/>");
        trial.play("right*90");
        QCOMPARE(trial.ids(EventType::Door), "out");
        QCOMPARE(trial.sim.door(), trial.handle("out"));
        QCOMPARE(trial.sim.frame().door, trial.handle("out"));
        QVERIFY(!trial.sim.won() && trial.sim.goal() == Handle::None && trial.at().x < 3);
    }

    void thePlayerArrivesAtTheCentreOfADoorThatWorksOnceLeft() {
        Trial trial = arriving(heroOnFloor + "<door id='in' x='9' y='1' height='2'/><hazard x='13' y='.5'/>",
                               {.door = "in", .held = Button::Jump, .facesLeft = true});
        QCOMPARE(trial.at(), (Vec2{9, 1}));
        QVERIFY(trial.hero().facesLeft);
        trial.play("jump*60 right*50 idle*90");
        QCOMPARE(trial.count(EventType::Jump), 0);
        QCOMPARE(trial.sim.deaths(), 1);
        QCOMPARE(trial.at().x, 9.0);
        QCOMPARE(trial.count(EventType::Door), 0);
        QCOMPARE(trial.play("left*20 right*30").ids(EventType::Door), "in");
    }

    void aBadDoorLeadsToTheStartWhereNoDoorBouncesThePlayerBack() {
        for (const char* door : {"nowhere", "floor", ""}) {
            Trial trial = arriving(heroOnFloor + "<door id='in' y='1' height='2'/>", {.door = door});
            QCOMPARE(trial.wait(30).at().x, 0.0);
            QCOMPARE(trial.count(EventType::Door), 0);
        }
    }

    void aDoorInAWallLeadsBesideIt() {
        Trial trial =
            arriving(heroOnFloor + "<box x='9' y='2' height='4'/><door id='in' x='8.9' y='.5'/>", {.door = "in"});
        JW_NEAR(trial.at().x, 8.1, 0.15);
    }

    void anOpenEdgeKeepsThePlaceAlongItAndTheSpeed() {
        Trial west(heroOnFloor + "<door x='3' y='3' height='6' seamless='true'/>");
        west.play("right*15");
        while (west.sim.door() == Handle::None)
            west.play("right+jump");
        Arrival arrival = west.sim.departure();
        arrival.door = "in";
        Trial east = arriving(heroOnFloor + "<door id='in' x='20' y='13' height='6' seamless='true'/>", arrival);
        JW_NEAR(east.at().x, 20, 1e-5);
        JW_NEAR(east.at().y, west.at().y + 10, 1e-5);
        QCOMPARE(east.hero().velocity, west.hero().velocity);
        QCOMPARE(east.play("right*15").count(EventType::Door), 0);
    }

    void whoeverFallsBackThroughAnOpenEdgeGoesBack() {
        Trial trial = arriving("<player/><door id='in' width='4' seamless='true'/>",
                               {.door = "in", .seamless = true, .offset = {1, -0.85}, .velocity = {0, 2}});
        QCOMPARE(trial.at(), (Vec2{1, 0}));
        QCOMPARE(trial.wait(40).ids(EventType::Door), "in");
    }

    void aContinuedGameBeginsAtItsCheckpoint() {
        Trial trial = arriving(heroOnFloor + "<door id='in' x='9' y='1'/><checkpoint id='flag' x='20' y='.5'/>",
                               {.door = "in", .checkpoint = "flag"});
        QCOMPARE(trial.at().x, 20.0);
        QCOMPARE(trial.sim.departure().checkpoint, "flag");
    }

    void aKeyOpensTheGatesOfItsColour() {
        Trial trial(heroOnFloor + R"(<key id='k' x='1' y='.5' colour='red'/>
            <gate id='a' x='3' y='2' height='4' key='red'/><gate id='b' x='5' y='2' height='4' key='red' uses-key='true'/>
            <gate id='c' x='7' y='2' height='4' key='red'/><gate id='d' x='-2' y='2' height='4' key='blue'/>)");
        trial.play("right*20");
        QCOMPARE(trial.sim.inventory().keys[static_cast<std::size_t>(KeyColour::Red)], 1);
        trial.play("left*60 right*200");
        QCOMPARE(trial.ids(EventType::Key), "k");
        QCOMPARE(trial.ids(EventType::Unlock), "a b");
        QCOMPARE(trial.sim.inventory(), Inventory{});
        JW_NEAR(trial.at().x, 6.2, 0.05);
        QVERIFY(trial.sim.touches(trial.handle("c")) && trial.sim.touches(trial.handle("floor")));
        QVERIFY(!trial.sim.touches(trial.handle("d")));
    }

    void whatWasDoneLastsAndItsWiresHaveDoneTheirWork() {
        const std::string room = heroOnFloor + R"(
            <pickup id='coin' x='1' y='.5' gives='dash'><wire target='both' action='signal'/></pickup>
            <key id='key' x='2' y='.5'/><gate id='gate' x='3' y='2' height='4'/>
            <lever id='lever' x='5' y='.5' width='3'><wire target='late' action='signal'/></lever>
            <logic id='late' type='delay' seconds='1'><wire target='both' action='signal'/></logic>
            <logic id='both' type='and'><wire target='hatch' action='start'/></logic>
            <trigger id='trap' x='4' y='.5' once='true'><wire target='rock' action='remove'/>
              <wire target='plate' action='teleport'/></trigger>
            <plate id='plate' x='2' y='.1'><wire target='opener' action='signal'/></plate>
            <logic id='opener' type='or' hold='false'><wire target='lid' action='start'/></logic>
            <platform id='hatch' y='9' travel-y='3' mode='once' paused='true'/>
            <platform id='lid' x='5' y='9' travel-y='3' mode='once' paused='true'/><box id='rock' y='20'/>)";
        Trial first(room);
        const Arrival arrival = first.play("right*85 up idle*5").sim.departure();
        QCOMPARE(arrival.done, (std::vector<std::string>{"coin", "gate", "key", "lever", "opener", "trap"}));
        Trial second = arriving(room, arrival);
        QVERIFY(second.gone("coin") && second.gone("key") && second.gone("gate") && second.gone("rock"));
        QCOMPARE(second.at("hatch").y, 12.0);
        QCOMPARE(second.at("lid").y, 12.0);
        QCOMPARE(second.at().x, 0.0);
        QVERIFY(second.sim.events().empty());
        QCOMPARE(second.sim.inventory(), first.sim.inventory());
        QCOMPARE(second.sim.departure().done, arrival.done);
        QCOMPARE(second.play("right*60 up idle*200").at("hatch").y, 9.0);
        QCOMPARE(second.sim.pickups(), 1);
    }

    void touchesKnowsWhatWasShotAndEntered() {
        Trial trial(heroOnFloor +
                    "<wind id='air' y='.5' wind-y='1'/><crate id='far' x='6' y='.5'/><sign id='post' x='9'/>");
        int shot = 0;
        trial.play("fire idle*60", [&] { shot += trial.sim.touches(trial.handle("far")) ? 1 : 0; });
        QCOMPARE(shot, 1);
        QVERIFY(trial.sim.touches(trial.handle("air")) && !trial.sim.touches(trial.handle("post")));
    }

    void aRunKeepsItsAbilities() {
        const Run run{.input = "dash", .abilities = {"air-jump", "dash"}};
        const Recording recording = *recordingOf(Level(), run);
        QVERIFY(recording.abilities.has(Ability::Dash) && !recording.abilities.has(Ability::Shot));
        QCOMPARE(runOf(recording).abilities, run.abilities);
    }
};
JW_TEST(DoorsTest)

} // namespace jw::test

#include "doors_test.moc"
