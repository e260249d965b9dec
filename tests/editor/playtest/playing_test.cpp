#include "editor/canvas/canvas.h"
#include "editor/playtest/play/game_preferences.h"
#include "editor/playtest/play/key_field.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/play_view.h"
#include "tests/editor/playtest/play_driver.h"

#include <QDir>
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
        connect(app.playback().view(), &PlayView::framePlayed, &listener, [&count] { --count; });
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

    void playingAgainWindsTheWorldBack() {
        test::PlayDriver app(yard());
        const auto playAgain = [&] {
            app.action("play.stop").trigger();
            app.action("play.start").trigger();
            app.action("play.pause").trigger();
            const bool atOnce = app.run().isReady();
            app.awaitRun();
            return atOnce;
        };
        const auto playsAsIfNew = [&] {
            const bool empty = app.run().length() == 0 && app.run().marks().empty() && !app.run().oldTrail();
            app.perform("right*20 jump*20");
            return empty && app.trail().player.size() == 41 &&
                   computeTrail(app.level(), app.run().recording())->hash == app.run().timeline()->simulation().hash();
        };
        const auto moveHero = [&](double x) {
            app.document().edit("Move", [&](EditBuilder& edit) { edit.change(app.level().player()).position.x = x; });
        };
        app.startPaused();
        app.perform("left+jump*70");
        QVERIFY(playAgain());
        QVERIFY(playsAsIfNew());

        moveHero(1);
        app.awaitRun();
        QVERIFY(playAgain());
        QCOMPARE(app.player().position.x, 1.0);
        QVERIFY(playsAsIfNew());

        moveHero(-1);
        QVERIFY(!playAgain());
        QCOMPARE(app.player().position.x, -1.0);

        app.playback().play({Vec2{7, 0.4}});
        app.awaitRun();
        QVERIFY(!playAgain());
        QCOMPARE(app.player().position.x, -1.0);
    }

    void everyKeyOfTheGameCanBeRebound() {
        test::PlayDriver app(yard());
        QSettings& settings = app.workbench().settings();
        {
            const GamePreferences page(settings);
            const auto bind = [&](Control control, Qt::Key key) {
                QTest::keyClick(page.findChildren<KeyField*>().at(2 * static_cast<qsizetype>(control)), key);
                app.settle();
            };
            bind(Control::Jump, Qt::Key_R);
            QVERIFY(savedKeys(settings).keysOf(Control::Rewind).empty());
            bind(Control::StepForward, Qt::Key_F3);
            bind(Control::Confirm, Qt::Key_T);
        }
        app.workbench().actions().setShortcuts("play.stop", {QKeySequence(Qt::Key_Q)});
        app.startPaused();
        QCOMPARE(app.playback().hud().hint, "F6 goes on · T takes over · F4 edits from here");
        app.gameKey(Qt::Key_Period);
        QCOMPARE(app.run().tick(), 0);
        app.gameKey(Qt::Key_R);
        app.gameKey(Qt::Key_F3);
        QVERIFY(app.run().recording().inputs == std::vector{Input{Button::Jump}});
        QVERIFY(!app.action("play.physics").isChecked());
        app.gameKey(Qt::Key_Comma);
        QCOMPARE(app.run().tick(), 0);
        app.playback().takeOver();
        QCOMPARE(app.playback().hud().hint, "Left and Right run · R jumps · Esc stops");
        app.gameKey(Qt::Key_P);
        QVERIFY(app.playback().isPaused());
        app.gameKey(Qt::Key_T);
        QVERIFY(!app.playback().isPaused());
        app.gameKey(Qt::Key_Q);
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
        test::PlayDriver app(test::levelFrom(
            R"(<player y="0.4"/><box y="-0.5" width="9"/><goal x="2" y="0.5" next="levels\two.jwl"/>)"));
        QVERIFY(QDir(app.folder()).mkdir("levels"));
        test::putFile(app.filePath("levels/two.jwl"),
                      R"(<level version="1"><player x="7" y="0.4"/><box y="-0.5" width="20"/></level>)");
        app.startPaused();
        app.perform("right*30");
        QVERIFY(app.playback().hud().winHint.starts_with("Enter plays the next level"));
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
