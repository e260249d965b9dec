#include "game/sim/sim_state.h"
#include "tests/game/sim/trial.h"

#include <algorithm>

namespace jw::test {

class LogicTest : public QObject {
    Q_OBJECT

    static std::string signalTo(const std::string& id) { return "<wire target='" + id + "' action='signal'/>"; }
    static std::string gate(const std::string& id, const std::string& attributes, const std::string& wires = {}) {
        return "<logic id='" + id + "' " + attributes + ">" + wires + "</logic>";
    }
    /// The player stands at it, so each press of Up flips it.
    static std::string lever(const std::string& wires) {
        return heroOnFloor + "<lever id='lever' y='.5'>" + wires + "</lever>";
    }
    /// Whether the gate "g" is on after each tick.
    static QString trace(const std::string& objects, std::string_view script) {
        Trial trial(objects);
        QString ticks;
        trial.play(script, [&] { ticks += trial.sim.isPressed(trial.handle("g")) ? '#' : '.'; });
        return ticks;
    }

private slots:
    void eachGateFollowsItsInput() {
        const auto fed = [](const char* attributes) {
            return trace(lever(signalTo("g")) + gate("g", attributes), "up idle up idle up idle*9 up idle*5");
        };
        QCOMPARE(fed("type='or'"), "##..##########......");
        QCOMPARE(fed("type='not'"), "..##..........######");
        QCOMPARE(fed("type='toggle'"), "####................");
        QCOMPARE(fed("type='toggle' starts-on='true'"), "....################");
        QCOMPARE(fed("type='counter' count='2'"), "....################");
        QCOMPARE(fed("type='delay' seconds='.05'"), "...##..##########...");
        QCOMPARE(fed("type='delay' seconds='.1' lasts='.05'"), "......###.###.......");
        QCOMPARE(fed("type='delay' seconds='0' lasts='.1'"), "##########..........");
        QCOMPARE(fed("type='timer' seconds='.0667'"), "........##..##......");
        QCOMPARE(trace(gate("g", "type='timer' seconds='.05' lasts='.01'"), "idle*9"), "..#..#..#");
    }

    void aDoorNeedsBothPlates() {
        Trial trial(heroOnFloor + "<crate x='-3' y='.5'/><plate x='-3' y='.1'>" + signalTo("g") +
                    "</plate><plate x='2' y='.1'>" + signalTo("g") + "</plate>" +
                    gate("g", "type='and'", "<wire target='door' action='start'/>") +
                    "<platform id='door' y='5' travel-y='2' speed='6' mode='once' paused='true'/>");
        QCOMPARE(trial.wait(40).at("door").y, 5.0);
        QCOMPARE(trial.play("right*24 idle*40").at("door").y, 7.0);
        QCOMPARE(trial.play("right*24 idle*40").at("door").y, 5.0);
    }

    void aTakenPickupStaysOnAndACounterCanResetItself() {
        std::string coins;
        for (int x = 1; x <= 5; ++x)
            coins +=
                "<pickup y='.5' x='" + std::to_string(2 * x) + "'>" + signalTo("g") + signalTo("all") + "</pickup>";
        Trial trial(heroOnFloor + coins + gate("all", "type='and'") +
                    gate("g", "type='counter' count='2'", "<wire target='g' action='reset'/>"));
        QCOMPARE(trial.play("right*150").ids(EventType::Trigger), "g g all");
        QCOMPARE(trial.ids(EventType::Release), "g g");
        QCOMPARE(trial.sim.frame().charges.at(0).share, 0.5);
    }

    void aLongChainSettlesWithinTheTickWhereverItsGatesLie() {
        std::string chain = gate("g", "type='or'");
        for (int i = 0; i < 2000; ++i)
            chain += gate("n" + std::to_string(i), "type='not' x='" + std::to_string(i * 7 % 31) + "'",
                          signalTo(i == 0 ? "g" : "n" + std::to_string(i - 1)));
        QCOMPARE(trace(lever(signalTo("n1999")) + chain, "idle up idle up"), ".##.");
    }

    void aShortAndALongWayMakeNoGlitch() {
        const std::string gates = gate("not", "type='not'", signalTo("and")) +
                                  gate("and", "type='and'", signalTo("g")) + gate("g", "type='toggle'");
        QCOMPARE(trace(lever(signalTo("and") + signalTo("not")) + gates, "up idle up idle"), "....");
    }

    void aLoopTakesATickForEachRound() {
        QCOMPARE(trace(gate("g", "type='not'", signalTo("g")), "idle*6"), ".#.#.#");
        const std::string ring = gate("g", "type='and'", signalTo("a")) + gate("a", "type='or'", signalTo("b")) +
                                 gate("b", "type='not'", signalTo("g"));
        QCOMPARE(trace(lever(signalTo("g")) + ring, "idle up idle*5"), ".#.#.#.");
        const std::string latch = gate("g", "type='or'", signalTo("a")) + gate("a", "type='or'", signalTo("g"));
        QCOMPARE(trace(lever(signalTo("g")) + latch, "idle up idle up idle*2"), ".#####");
    }

    void idsAndTheOrderOfTheFileChangeNothing() {
        const std::array types{"and", "or", "not", "toggle", "counter", "delay", "timer"};
        for (int seed = 0; seed < caseCount(40); ++seed) {
            const auto hashes = [&](bool other) {
                Random random(static_cast<std::uint64_t>(seed));
                const auto name = [&](int i) { return "g" + std::to_string(other ? 99 - i : i); };
                std::vector<std::string> objects{lever(signalTo(name(0)))};
                for (int i = 0; i < 12; ++i) {
                    const std::string wires = signalTo(name((i + 1) % 12)) + signalTo(name(random.integer(0, 11)));
                    objects.push_back(
                        gate(name(i), "seconds='.05' type='" + std::string(random.pick(types)) + "'", wires));
                }
                std::string text;
                for (const std::string& object : objects)
                    text.insert(other ? 0 : text.size(), object);
                return Trial(text).play("up idle*9 up idle*4 up idle*30").sim.hash();
            };
            QCOMPARE(hashes(true), hashes(false));
        }
    }

    void aLongDelayKeepsOnlyAFewPulses() {
        Trial trial(gate("clock", "type='not'", signalTo("clock") + signalTo("g")) +
                    gate("g", "type='delay' seconds='60'"));
        const std::size_t bytes = trial.wait(100).sim.state().bytes();
        QCOMPARE(trial.wait(1000).sim.state().bytes(), bytes);
    }

    void idleGatesAreLeftAlone() {
        Trial trial(lever(signalTo("g")) + gate("g", "type='delay' seconds='.1'") + gate("n", "type='not'"));
        QVERIFY(!trial.play("up").sim.state().stirredGates.empty());
        QVERIFY(trial.wait(9).sim.state().stirredGates.empty());
    }

    void aLeverIsPulledByUpOrAShotAndASignIsRead() {
        Trial trial(heroOnFloor +
                    "<lever id='near' y='.5'/><lever id='far' x='5' y='.5' once='true'/><sign id='s' y='.5'/>");
        QCOMPARE(trial.sim.frame().lever, trial.handle("near"));
        QCOMPARE(trial.sim.frame().sign, trial.handle("s"));
        trial.play("up*9 idle up fire idle*40 fire idle*40 right*60 up");
        QCOMPARE(trial.ids(EventType::Trigger), "near far");
        QCOMPARE(trial.ids(EventType::Release), "near");
        QVERIFY(trial.sim.frame().lever == Handle::None && trial.sim.frame().sign == Handle::None);
        QVERIFY(trial.sim.frame().isPressed(trial.handle("far")));
    }
};
JW_TEST(LogicTest)

} // namespace jw::test

#include "logic_test.moc"
