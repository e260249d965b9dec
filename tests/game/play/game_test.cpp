#include "tests/game/play/game_rig.h"

namespace jw {

class GameTest : public QObject {
    Q_OBJECT

    /// Levels on their own, which lie in memory.
    struct Rig : test::GameRig {
        Rig(const std::vector<std::string>& order, std::map<std::string, Level> levels, const Change& change = {})
            : GameRig(sourceOf(order.front(), std::move(levels)), nullptr, change, {order.begin() + 1, order.end()}) {}
        explicit Rig(const Level& level, const Change& change = {}) : Rig({"/game/a"}, {{"/game/a", level}}, change) {}

        static GameSource sourceOf(const std::string& first, std::map<std::string, Level> levels) {
            static const test::MemoryFiles files;
            GameSource source = gameOfLevel(first, levels.at(first), files);
            source.load = [levels = std::move(levels)](const std::string& path) {
                return levels.contains(path) ? Result<Level>(levels.at(path)) : Problem{.code = "cannot-read"};
            };
            return source;
        }
        void win() {
            loop.pressKey("KeyD");
            test::playTicks(loop, 20);
            QVERIFY(frame().won);
        }

        GameLoop& loop = game.loop();
    };

    static Level yard() {
        return test::levelFrom("<player y='0.4'/><box y='-0.5' width='900'/><crate id='c' x='4' y='0.5'/>"
                               "<pickup x='-9' y='1'/>");
    }
    static Level shortWalk(const std::string& next = {}) {
        return test::levelFrom("<player y='0.4'/><box y='-0.5' width='9'/><goal x='1' y='0.5' next='" + next + "'/>");
    }

private slots:
    void playsTheSameTicksAtAnyRefreshRate() {
        Result<Simulation> plain = Simulation::create(yard());
        for (int i = 0; i < 120; ++i)
            plain->tick(Button::Right);
        for (const int rate : {30, 60, 144}) {
            Rig rig(yard());
            rig.loop.pressKey("ArrowRight");
            rig.loop.hide();
            for (int i = 0; i <= 2 * rate; ++i) {
                rig.now = 100 + 1.0 * i / rate;
                rig.loop.frame();
            }
            QCOMPARE(rig.game.run().timeline()->simulation().hash(), plain->hash());
        }
    }

    void hidingPausesAndItsTimeDoesNotCount() {
        Rig rig(yard());
        rig.game.pressKey("KeyD");
        rig.game.hide();
        QCOMPARE(rig.game.screen(), Screen::Paused);
        rig.now = 0.2;
        rig.tap("Enter");
        QCOMPARE(rig.frame().tick, 0);
        rig.wait(1);
        QVERIFY(rig.lastButtons() == Buttons());
    }

    void aHostThatCannotQuitPausesAtEscapeAndHasAnEnding() {
        Rig rig(shortWalk(), [](GameHost& host) { host.quit = {}; });
        QVERIFY(!rig.shows("Esc"));
        rig.tap("Escape");
        QVERIFY(rig.shows("Paused") && !rig.shows("Quit") && !rig.shows("Title screen"));
        rig.tap("Escape");
        rig.win();
        rig.tap("Enter");
        rig.wait(60);
        rig.choose("Play again");
        QVERIFY(rig.game.screen() == Screen::Playing && rig.frame().tick == 0);
    }

    void theCameraFollowsAndTheHudCounts() {
        Rig rig(yard());
        QCOMPARE(test::textsDrawnBy(rig.loop), "0:00,0|0/1|0|P pauses · R restarts · Esc quits");
        rig.loop.pressKey("KeyA");
        test::playTicks(rig.loop, 71 * ticksPerSecond + 30);
        QCOMPARE(test::textsDrawnBy(rig.loop), "1:11,5|1/1|0");
        QVERIFY(rig.frame().player->position.x < -100);
        JW_NEAR(rig.loop.viewport().centre.x, rig.frame().player->position.x, 3);
    }

    void pausesRestartsAndQuits() {
        Rig rig(yard());
        test::playTicks(rig.loop, 5);
        rig.tap("KeyP");
        rig.tap("KeyX");
        rig.tap("Period");
        test::playTicks(rig.loop, 5);
        QCOMPARE(rig.frame().tick, 5);
        QVERIFY(rig.shows("Paused"));
        rig.tap("KeyP");
        test::playTicks(rig.loop, 1);
        QVERIFY(rig.game.run().recording().inputs == std::vector<Input>(6));
        rig.loop.pressKey("KeyR");
        rig.loop.pressKey("KeyR", true);
        test::playTicks(rig.loop, 2);
        QCOMPARE(rig.frame().tick, 2);
        rig.tap("F11");
        QVERIFY(rig.fullScreen && rig.closed.empty());
        rig.tap("Escape");
        QCOMPARE(rig.closed, "done");
    }

    void hintsNameTheUsersKeyCaps() {
        Rig rig(yard());
        KeyBindings keys;
        keys.bind(Control::Pause, {"KeyW", "KeyR"});
        rig.loop.input().setBindings(keys);
        QCOMPARE(rig.game.hud().hint, "Z pauses · Esc quits");
    }

    void theMouseDragsOnlyIfTheLevelAsks() {
        for (const bool asks : {false, true}) {
            Level level = yard();
            level.editSettings().mouseDrag = asks;
            Rig rig(level);
            rig.loop.pressPointer(Playable::mouse, rig.loop.viewport().toScreen({4, 0.5}));
            test::playTicks(rig.loop, 1);
            rig.loop.input().move(GameLoop::mouse, rig.loop.viewport().toScreen({4, 4}));
            test::playTicks(rig.loop, 25);
            QCOMPARE(rig.frame().poseOf(level.handleOf("c"))->position.y > 2, asks);
            QCOMPARE(rig.frame().player->position.x > 1, !asks);
        }
    }

    void playsLevelsInOrderAndFollowsAGoalsNext() {
        Rig rig({"/game/a", "/game/b", "/game/skipped", "/game/c", "/game/d"}, {{"/game/a", shortWalk("more/secret")},
                                                                                {"/game/more/secret", shortWalk()},
                                                                                {"/game/b", shortWalk("c")},
                                                                                {"/game/c", shortWalk()},
                                                                                {"/game/d", shortWalk()}});
        for (const std::string name : {"a", "secret", "b", "c", "d"}) {
            test::tapKey(rig.loop, "KeyR");
            QCOMPARE(rig.title, name);
            rig.win();
            QCOMPARE(rig.game.hud().winHint.starts_with("That was the last"), name == "d");
            QCOMPARE(rig.closed, "");
            test::tapKey(rig.loop, "Enter");
        }
        QCOMPARE(rig.closed, "done");
    }

    void aJumpLeavesTheWinScreenButNotAtOnce() {
        Rig rig({"/game/a"}, {{"/game/a", shortWalk("absent")}});
        rig.win();
        QVERIFY(test::textsDrawnBy(rig.loop).starts_with("Level complete!"));
        rig.loop.input().setPads(std::array{Pad{.south = true}});
        test::playTicks(rig.loop, 60);
        QCOMPARE(rig.closed, "");
        rig.loop.input().setPads({});
        test::playTicks(rig.loop, 1);
        rig.loop.input().setPads(std::array{Pad{.south = true}});
        test::playTicks(rig.loop, 1);
        QCOMPARE(rig.closed, "/game/absent");
    }

    void doesNotWaitForASlowTick() {
        // So many crates that the first tick is played in the background, however quick the machine is.
        Level level = test::levelFrom("<player y='5'/>");
        for (int i = 0; i < 2100; ++i)
            level.add(makeBox("crate" + std::to_string(i), BodyType::Dynamic, {2.0 + 2 * i, 0}));
        Rig rig(level);
        test::playTicks(rig.loop, 1);
        QVERIFY(!rig.game.run().timeline() && rig.frame().tick == 0);
        // In the middle of that tick, the physics is shown and the level begins again.
        test::tapKey(rig.loop, "F3");
        test::textsDrawnBy(rig.loop);
        test::tapKey(rig.loop, "KeyR");
        QVERIFY(QTest::qWaitFor([&] { return test::playTicks(rig.loop, 1), rig.frame().tick > 5; }, 60'000));
        Result<Simulation> plain = Simulation::create(level);
        while (plain->ticks() < rig.frame().tick)
            plain->tick(Buttons{});
        QCOMPARE(rig.frame().player->position, plain->frame().player->position);
    }
};
JW_TEST(GameTest)

} // namespace jw

#include "game_test.moc"
