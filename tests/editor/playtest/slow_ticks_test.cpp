#include "editor/canvas/canvas.h"
#include "game/hosts/qt/play_view.h"
#include "tests/editor/playtest/play_driver.h"

namespace jw {

class SlowTicksTest : public QObject {
    Q_OBJECT

    /// So many crates that the first tick is played in the background, however quick the machine is.
    static Level crowd(double spacing) {
        Level level = test::levelFrom(R"(<player id="hero" y="0.4"/><box id="floor" y="-0.5" width="200"/>)");
        for (int i = 0; i < 2100; ++i) {
            Object crate = makeBox("crate" + std::to_string(i), BodyType::Dynamic,
                                   Vec2{5, 0.1} + Vec2{1.0 * (i % 70), std::floor(i / 70.0)} * spacing, {0.2, 0.2});
            crate.as<Body>()->canSleep = false;
            level.add(std::move(crate));
        }
        return level;
    }
    static void startATick(test::PlayDriver& app) {
        const int before = app.run().tick();
        app.action("play.step").trigger();
        QVERIFY(!app.run().isReady() && !app.run().timeline());
        QCOMPARE(app.run().frame().tick, before);
    }
    static bool isAsIfUnbroken(test::PlayDriver& app) {
        return computeTrail(app.level(), app.run().recording())->hash == app.run().timeline()->simulation().hash();
    }

private slots:
    void theGameSlowsDownAndSaysSo() {
        Level level = crowd(0.2);
        level.editSettings().velocityIterations = 100;
        test::PlayDriver app(std::move(level));
        app.playback().setSpeed(8);
        app.trigger("play.start");
        app.awaitRun();
        JW_SOON(app.playback().hud().notice == slowedDownNotice().english());
        const int said = app.run().tick();
        JW_SOON(app.run().tick() > said);
        app.gameKey(Qt::Key_Escape);
        QVERIFY(app.canvas().isVisible());
    }

    void theWindowDoesNotWaitForASlowTick() {
        test::PlayDriver app(crowd(0.5));
        app.select({"crate0"});
        app.startPaused();
        const QImage plain = app.playback().view()->grab();
        app.action("play.physics").trigger();
        const QImage before = app.playback().view()->grab();
        QVERIFY(before != plain);
        startATick(app);
        QCOMPARE(app.playback().view()->grab().copy(0, 200, 999, 999), before.copy(0, 200, 999, 999));
        app.action("play.stop").trigger();
        QVERIFY(app.canvas().isVisible());
        app.awaitRun();
        QCOMPARE(app.run().frame().tick, 1);
        QVERIFY(isAsIfUnbroken(app));
    }

    void anEditOrAnotherLevelMayComeInTheMiddleOfATick() {
        test::PlayDriver app(crowd(0.5));
        app.startPaused();
        startATick(app);
        app.document().edit("Move", [&](EditBuilder& edit) { edit.change(app.level().player()).position.x = -3; });
        app.awaitRun();
        QCOMPARE(app.player().position.x, -3.0);
        startATick(app);
        app.awaitRun();
        QCOMPARE(app.run().length(), 1);
        QVERIFY(isAsIfUnbroken(app));

        app.startPaused();
        startATick(app);
        app.workbench().adopt(std::make_unique<Document>(test::wideGapLevel()));
        app.startPaused();
        app.perform("right*5");
        QVERIFY(isAsIfUnbroken(app));
    }

    void scrubbingGoesOnInTheBackground() {
        test::PlayDriver app(crowd(0.5));
        app.run().load(recordingOf(*parseInputScript("right*20")), 0);
        app.awaitRun();
        app.playback().scrub(5);
        QVERIFY(!app.run().timeline());
        QCOMPARE(app.run().trail()->ticks, 20);
        app.canvas().repaint();
        app.playback().scrub(20);
        app.awaitRun();
        QCOMPARE(app.run().frame().tick, 20);
        QVERIFY(isAsIfUnbroken(app));
    }
};

JW_TEST(SlowTicksTest)

} // namespace jw

#include "slow_ticks_test.moc"
