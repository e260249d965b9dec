#include "tests/game/play/headless.h"
#include "tests/support/testing.h"

namespace jw {

class PlaytestLoopTest : public QObject {
    Q_OBJECT

    /// Each reading of its clock takes `reading` seconds, which makes work look as slow as a test wants.
    struct Rig : GameLoop::Owner {
        explicit Rig(const std::string& more = {})
            : level(test::levelFrom("<player y='0.4'/><box y='-0.5' width='900'/><crate x='4' y='0.5'/>" + more)) {
            run.adopt(std::make_shared<Timeline>(std::move(*Timeline::create(gameWithoutFiles(level)))));
            loop.begin(run.visit()->entry.path, level, Scene(level), {});
            loop.setMode(true, false);
        }
        Hud hud() const override { return {}; }
        bool dragsFrom(Vec2) override { return true; }
        void playOn() override {}
        void takeKey(const KeyCode&) override {}

        bool isAsIfUnbroken() const {
            Recording played = run.recording();
            played.inputs.resize(static_cast<std::size_t>(run.tick()));
            return run.isReady() && computeTrail(level, played)->hash == run.timeline()->simulation().hash();
        }

        const SerialMode serial;
        Level level;
        double now = 0;
        double reading = 0;
        test::PlainWords words;
        Playhead run{[this] { return now += reading; }};
        GameLoop loop{GameLoop::Purpose::Playtest, *this, run, words};
    };

private slots:
    void rewindsTwiceAsFastAndGoesOnExactly() {
        Rig rig;
        rig.loop.pressKey("KeyD");
        test::playTicks(rig.loop, 100);
        rig.loop.input().releaseAll();
        rig.loop.pressKey("KeyR");
        test::playTicks(rig.loop, 20);
        QCOMPARE(rig.run.frame().tick, 60);
        QCOMPARE(rig.run.length(), 100);
        rig.loop.input().release("KeyR");
        test::playTicks(rig.loop, 5);
        QCOMPARE(rig.run.length(), 65);
        QVERIFY(rig.isAsIfUnbroken());
    }

    void aReplayEndsInAPauseUnlessAButtonTakesOver() {
        Rig rig;
        test::playTicks(rig.loop, 30);
        rig.loop.scrub(10);
        test::tapKey(rig.loop, "KeyP");
        test::playTicks(rig.loop, 50);
        QVERIFY(rig.loop.isPaused() && !rig.loop.isLive());
        QCOMPARE(rig.run.tick(), 30);
        rig.loop.scrub(10);
        rig.loop.resume();
        test::tapKey(rig.loop, "Space");
        test::playTicks(rig.loop, 1);
        QVERIFY(rig.loop.isLive());
        QCOMPARE(rig.run.length(), 11);
    }

    void stepsPastTheEndWithTheHeldButtons() {
        Rig rig;
        rig.loop.pressKey("KeyD");
        rig.loop.pressKey("Period");
        rig.loop.pressKey("Period", true);
        test::tapKey(rig.loop, "Comma");
        test::playTicks(rig.loop, 9);
        QCOMPARE(rig.run.tick(), 1);
        QVERIFY(rig.run.recording().inputs == std::vector(2, Input{Button::Right}));
    }

    void theRecordingEndsTwoSecondsAfterAWin() {
        Rig rig("<goal y='0.5'/>");
        test::playTicks(rig.loop, 500);
        QVERIFY(rig.run.frame().won && rig.loop.isPaused());
        QCOMPARE(rig.run.length(), rig.run.frame().playTicks + 120);
    }

    void picturesLieBetweenTicks() {
        Rig rig;
        rig.loop.advance(1.25 * secondsPerTick);
        JW_NEAR(rig.loop.blend(), 0.25, 1e-9);
        QCOMPARE(rig.run.previousFrame().tick + 1, rig.run.frame().tick);
        test::tapKey(rig.loop, "KeyP");
        QCOMPARE(rig.loop.blend(), 1.0);
    }

    void slowTicksGoToTheBackgroundAndComeBack() {
        Rig rig;
        rig.loop.pressKey("KeyD");
        rig.reading = 0.04;
        test::playTicks(rig.loop, 3);
        QVERIFY(rig.run.isSlow() && rig.run.isReady());
        for (int i = 0; i < 30; ++i)
            rig.loop.advance(3 * secondsPerTick);
        QVERIFY(!rig.run.timeline() && rig.loop.isLagging());
        QCOMPARE(rig.run.frame().tick, 32);
        rig.reading = 0;
        test::playTicks(rig.loop, 1);
        QVERIFY(!rig.run.isSlow() && rig.isAsIfUnbroken());
    }

    void aLongWayIsGoneInSlices() {
        Rig rig;
        test::playTicks(rig.loop, 200);
        rig.reading = 0.005;
        rig.loop.scrub(25);
        QVERIFY(rig.run.isMoving());
        QCOMPARE(rig.run.frame().tick, 200);
        test::playTicks(rig.loop, 25);
        QCOMPARE(rig.run.frame().tick, 25);
        QVERIFY(rig.isAsIfUnbroken());
    }

    void timeWaitsForAStaleRun() {
        Rig rig;
        rig.run.markStale();
        test::playTicks(rig.loop, 5);
        QCOMPARE(rig.run.length(), 0);
    }
};
JW_TEST(PlaytestLoopTest)

} // namespace jw

#include "playtest_loop_test.moc"
