#include "editor/canvas/canvas.h"
#include "game/view/play_view.h"
#include "tests/editor/playtest/play_driver.h"

#include <QProcess>
#include <QWindow>

namespace jw {

class PlayingTest : public QObject {
    Q_OBJECT

    static Level yard() {
        return test::levelFrom(R"(<player id="hero" x="0" y="0.4"/>
            <box id="floor" y="-0.5" width="40"/>
            <platform id="lift" x="-4" y="2" travel-y="3"/>
            <crate id="crate" x="3" y="0.5"/>
            <crate id="weight" x="-2" y="3" density="2"/>
            <joint id="cord" type="distance" b="weight" ax="-2" ay="5"/>)");
    }
    static void awaitPictures(test::PlayDriver& app, int count) {
        const QObject listener;
        connect(app.playback().view(), &PlayView::frameDue, &listener, [&count] { --count; });
        JW_SOON(count <= 0);
    }

private slots:
    void theButtonsPlayAndStop() {
        test::PlayDriver app(yard());
        QVERIFY(!app.action("play.stop").isEnabled());
        app.trigger("play.start");
        app.awaitRun();
        QTest::keyPress(app.game(), Qt::Key_D);
        JW_SOON(app.player().position.x > 1);
        QCOMPARE(app.canvas().toolId(), "tool.select");
        app.select({"crate"});
        app.trigger("play.stop");
        QVERIFY(app.canvas().isVisible());
        QVERIFY(app.document().selection().empty());

        const PlayView* first = app.playback().view();
        app.startPaused();
        QCOMPARE(app.playback().view(), first);
        app.perform("idle*5");
        QCOMPARE(app.player().position.x, 0.0);
    }

    void pauseHoldsPlatformsAndAStepIsOneTick() {
        test::PlayDriver app(yard());
        app.startPaused();
        app.perform("idle*30");
        const auto liftHeight = [&] { return app.run().frame().poseOf(app.level().handleOf("lift"))->position.y; };
        awaitPictures(app, 5);
        QCOMPARE(app.playback().hud().notice, "Paused");
        JW_NEAR(liftHeight(), 3, 1e-4);
        app.gameKey(Qt::Key_F8);
        JW_NEAR(liftHeight(), 3 + 2.0 / 60, 1e-4);
        app.gameKey(Qt::Key_F7);
        JW_NEAR(liftHeight(), 3, 1e-4);
        app.gameKey(Qt::Key_F8);
        app.gameKey(Qt::Key_F6);
        JW_SOON(app.run().tick() > 40);
        QVERIFY(app.playback().isLive());
    }

    void f3ShowsThePhysics() {
        test::PlayDriver app(yard());
        app.startPaused();
        awaitPictures(app, 2);
        const QImage plain = app.playback().view()->grab();
        app.gameKey(Qt::Key_F3);
        QVERIFY(app.playback().view()->grab() != plain);
        app.gameKey(Qt::Key_F3);
        QCOMPARE(app.playback().view()->grab(), plain);
    }

    void errorsAreNamed() {
        test::PlayDriver app(test::levelFrom(R"(<crate id="crate"/><joint id="hinge" b="nobody"/>
                                                <joint id="strap" a="crate" b="crate"/>)"));
        app.trigger("play.start");
        JW_SOON(!app.playback().isPlaying());
        QVERIFY2(app.banner().contains("hinge") && app.banner().contains("nobody") && app.banner().contains("strap"),
                 qPrintable(app.banner()));
        QVERIFY(app.canvas().isVisible());
    }

    void playsWithoutOpenGl() {
        if (qgetenv("QT_XCB_GL_INTEGRATION") != "none") {
            QProcess again;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_XCB_GL_INTEGRATION", "none");
            again.setProcessEnvironment(environment);
            again.start(QCoreApplication::applicationFilePath(), {"playing", "playsWithoutOpenGl"});
            QVERIFY(again.waitForFinished(3 * test::patience));
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0, again.readAll());
            return;
        }
        test::PlayDriver app(yard());
        app.trigger("play.start");
        app.awaitRun();
        QVERIFY(!app.playback().view()->usesOpenGL());
        QCOMPARE(app.banner(), noOpenGlNotice());
        const QImage before = app.playback().view()->grab();
        QTest::keyPress(app.game(), Qt::Key_Right);
        JW_SOON(app.player().position.x > 1);
        QVERIFY(app.playback().view()->grab() != before);
        app.gameKey(Qt::Key_Escape);
        QVERIFY(app.canvas().isVisible());
    }

    void saysWhenItCannotKeepUp() {
        Level level = yard();
        for (int i = 0; i < 1500; ++i) {
            Object crate = makeBox("pile" + std::to_string(i), BodyType::Dynamic,
                                   {5 + i % 50 * 0.2, 0.1 + std::floor(i / 50.0) * 0.2}, {0.2, 0.2});
            crate.as<Body>()->canSleep = false;
            level.add(std::move(crate));
        }
        level.editSettings().velocityIterations = 100;
        test::PlayDriver app(std::move(level));
        app.playback().setSpeed(8);
        app.trigger("play.start");
        JW_SOON(app.playback().hud().notice == slowedDownNotice());
        app.gameKey(Qt::Key_Escape);
        QVERIFY(app.canvas().isVisible());
    }

    void theMouseDragsABodyAndIsRecorded() {
        test::PlayDriver app(yard());
        app.startPaused();
        awaitPictures(app, 2);
        const Handle crate = app.level().handleOf("crate");
        QTest::mousePress(app.game(), Qt::LeftButton, {}, app.toGame({3, 0.5}));
        app.perform("idle");
        QTest::mouseMove(app.game(), app.toGame({4, 3}));
        app.perform("idle*60");
        QTest::mouseRelease(app.game(), Qt::LeftButton, {}, app.toGame({4, 3}));
        JW_NEAR(app.run().frame().poseOf(crate)->position.y, 3, 0.2);
        QCOMPARE(app.player().position.x, 0.0);
        app.perform("idle*15");
        QVERIFY(app.playback().plot().subject() == crate);
        JW_NEAR(app.playback().plot().samples().back().values[0], 5, 0.2);
        QCOMPARE(computeTrail(app.level(), app.run().timeline()->recording())->hash,
                 app.run().timeline()->simulation().hash());
    }

    void plotsTheSelectedJointsForce() {
        test::PlayDriver app(yard());
        app.select({"cord"});
        app.startPaused();
        app.perform("idle*20");
        JW_NEAR(app.playback().plot().samples().back().values[0], 2 * 20, 0.5);
        QCOMPARE(app.playback().plot().samples().size(), std::size_t{21});
        app.playback().scrub(10);
        app.awaitRun();
        QCOMPARE(app.playback().plot().samples().size(), std::size_t{11});
        const QImage plotted = app.playback().view()->grab();
        app.select({});
        QVERIFY(app.playback().view()->grab() != plotted);
    }

    void playFromHereLeavesTheStart() {
        test::PlayDriver app(yard());
        app.look({{-10, -2}, {12, 8}});
        app.hover({8, 2});
        app.canvas().setFocus();
        app.key(Qt::Key_F5, Qt::ShiftModifier);
        app.awaitRun();
        JW_NEAR(app.trail().player.front().position.x, 8, 0.05);
        JW_NEAR(app.trail().player.front().position.y, 2, 0.05);
        QVERIFY(app.level() == yard());

        app.gameKey(Qt::Key_Escape);
        app.hover({8, -0.6});
        app.trigger("play.fromHere");
        app.awaitRun();
        JW_NEAR(app.trail().player.front().position.y, 0.45, 0.1);
    }

    void aGoalLeadsToTheNextLevel() {
        test::PlayDriver app(
            test::levelFrom(R"(<player y="0.4"/><box y="-0.5" width="9"/><goal x="2" y="0.5" next="two.jwl"/>)"));
        test::putFile(app.filePath("two.jwl"),
                      R"(<level version="1"><player x="7" y="0.4"/><box y="-0.5" width="20"/></level>)");
        app.startPaused();
        app.perform("right*30");
        QVERIFY(app.playback().hud().winHint.contains("next level"));
        app.gameKey(Qt::Key_Return);
        JW_SOON(app.document().title() == "two.jwl" && app.playback().isLive() && app.run().isReady());
        QCOMPARE(app.player().position.x, 7.0);
    }

    void settleIsOneUndoStep() {
        const Level level =
            test::levelFrom(R"(<box y="-0.5" width="9"/><crate id="a" y="4"/><crate id="b" x="3" y="4"/>)");
        test::PlayDriver app(level);
        app.select({"a"});
        app.trigger("object.settle");
        JW_SOON(app.document().stepCount() == 1);
        JW_NEAR(app.level().find("a")->position.y, 0.5, 0.02);
        QCOMPARE(app.level().find("b")->position.y, 4.0);
        app.trigger("edit.undo");
        QVERIFY(app.level() == level);
    }
};

JW_TEST(PlayingTest)

} // namespace jw

#include "playing_test.moc"
