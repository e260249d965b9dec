#include "editor/canvas/canvas.h"
#include "editor/playtest/play/jump_arcs_tool.h"
#include "editor/playtest/play/timeline_track.h"
#include "game/hosts/qt/play_view.h"
#include "tests/editor/playtest/play_driver.h"

#include <QComboBox>
#include <QWindow>

namespace jw {

class TimeTravelTest : public QObject {
    Q_OBJECT

    static void missTheJump(test::PlayDriver& app) {
        app.look({{-1, -5}, {20, 5}});
        app.startPaused();
        app.perform(test::runAndJump);
    }
    static void clickTimeline(test::PlayDriver& app, int tick, int y = 22) {
        auto* track = app.find<TimelineTrack>("timelineTrack");
        QTest::mouseClick(track, Qt::LeftButton, {}, {qRound(track->xOf(tick)), y});
        app.awaitRun();
    }
    static std::uint64_t unbrokenHash(test::PlayDriver& app) {
        Recording recording = app.run().timeline()->recording();
        recording.inputs.resize(static_cast<std::size_t>(app.run().tick()));
        return computeTrail(app.level(), recording)->hash;
    }

private slots:
    void missAJumpDragTimeBackMoveTheLedgeAndLand() {
        test::PlayDriver app(test::wideGapLevel());
        QCOMPARE(app.canvasPixels(runInk::trail), 0);
        missTheJump(app);
        QVERIFY(app.trail().first(EventType::Death) && !app.trail().first(EventType::Won));
        const Recording played = app.run().timeline()->recording();

        clickTimeline(app, 60);
        const int tick = app.run().tick();
        JW_NEAR(tick, 60, 1);
        QVERIFY(!app.player().grounded);
        app.gameKey(Qt::Key_F4);
        QVERIFY(app.canvasPixels(runInk::trail) > 300);

        app.press({17, -0.5});
        app.moveTo({15, -0.5});
        app.moveTo({14, -0.5});
        QVERIFY(!app.run().isCurrent());
        app.awaitRun();
        QVERIFY(app.document().inGesture());
        QVERIFY(app.trail().first(EventType::Won) && !app.trail().first(EventType::Death));
        QVERIFY(app.run().oldTrail()->first(EventType::Death));
        app.release({14, -0.5});
        app.awaitRun();
        QCOMPARE(app.run().tick(), tick);

        app.key(Qt::Key_F6);
        JW_SOON(app.run().frame().won);
        QVERIFY(app.run().timeline()->recording() == played);
        app.gameKey(Qt::Key_Escape);
        QCOMPARE(app.document().stepCount(), std::size_t{1});
        app.trigger("edit.undo");
        app.awaitRun();
        QVERIFY(app.trail().first(EventType::Death));
    }

    void marksLeadToTheirTicks() {
        test::PlayDriver app(test::wideGapLevel());
        missTheJump(app);
        const int death = app.trail().first(EventType::Death)->tick;
        clickTimeline(app, death + 1, 9);
        QCOMPARE(app.run().tick(), death);
        clickTimeline(app, 40, 9);
        QCOMPARE(app.run().tick(), app.trail().first(EventType::Jump)->tick);

        auto* track = app.find<TimelineTrack>("timelineTrack");
        app.gameKey(Qt::Key_Escape);
        track->setFocus();
        app.key(Qt::Key_Home);
        app.key(Qt::Key_Right);
        QCOMPARE(app.run().tick(), 1);
    }

    void holdingRRewindsAndPlayGoesOnExactly() {
        test::PlayDriver app(test::wideGapLevel());
        missTheJump(app);
        const int length = app.run().length();
        QTest::keyPress(app.game(), Qt::Key_R);
        JW_SOON(app.run().tick() < 100);
        QCOMPARE(app.playback().hud().notice, "Rewinding");
        QTest::keyRelease(app.game(), Qt::Key_R);
        app.awaitRun();
        QCOMPARE(app.run().length(), length);
        QCOMPARE(app.run().timeline()->simulation().hash(), unbrokenHash(app));

        const int from = app.run().tick();
        app.gameKey(Qt::Key_Return);
        JW_SOON(app.run().tick() > from + 5);
        QCOMPARE(app.run().length(), app.run().tick());
        QVERIFY(app.run().timeline()->recording().at(from) == Input{});
        QCOMPARE(app.run().timeline()->simulation().hash(), unbrokenHash(app));
    }

    void aKeyTakesOverFromAReplayButAClickDoesNot() {
        test::PlayDriver app(test::wideGapLevel());
        app.playback().watch(recordingOf(*parseInputScript("idle*36000")));
        app.awaitRun();
        QTest::mouseClick(app.game(), Qt::LeftButton, {}, {20, 200});
        const int clicked = app.run().tick();
        JW_SOON(app.run().tick() > clicked + 2);
        QVERIFY(!app.playback().isLive());
        app.gameKey(Qt::Key_Space);
        JW_SOON(app.playback().isLive());
        QVERIFY(app.run().length() < 36000);
    }

    void speedsRunFromAnEighthToEightTimes() {
        test::PlayDriver app(test::wideGapLevel());
        app.startPaused();
        const auto ticksIn = [&](double seconds) {
            const int before = app.run().tick();
            app.playback().resume();
            app.playback().loop().advance(seconds);
            app.playback().pause();
            return app.run().tick() - before;
        };
        while (app.action("play.slower").isEnabled())
            app.trigger("play.slower");
        QCOMPARE(app.find<QComboBox>("timelineSpeed")->currentText(), "1/8×");
        QCOMPARE(ticksIn(0.04), 0);
        while (app.action("play.faster").isEnabled())
            app.trigger("play.faster");
        QCOMPARE(app.find<QComboBox>("timelineSpeed")->currentText(), "8×");
        QCOMPARE(ticksIn(0.003), 1);
    }

    void tuningTheFeelDuringPlayGoesOnFromTheSameTick() {
        test::PlayDriver app(test::wideGapLevel());
        app.select({"hero"});
        app.startPaused();
        app.perform("right*20");
        const double slow = app.player().position.x;
        app.setField("run-speed", "8");
        JW_SOON(app.run().isReady());
        QVERIFY(app.playback().isPlaying());
        QCOMPARE(app.run().tick(), 20);
        QVERIFY(app.player().position.x > slow + 0.5);
        QCOMPARE(app.run().timeline()->simulation().hash(), unbrokenHash(app));
    }

    void deathsOfAllRunsMakeTheHeatMap() {
        test::PlayDriver app(test::wideGapLevel());
        missTheJump(app);
        missTheJump(app);
        app.playback().scrub(0);
        app.playback().scrub(app.run().length());
        app.gameKey(Qt::Key_Escape);
        QCOMPARE(app.run().deaths().size(), std::size_t{2});
        app.look(Bounds::around(app.run().deaths().front(), {20, 10}));
        app.clickButton("play.clear");
        const QImage plain = app.canvas().grab().toImage();
        app.clickButton("play.heatMap");
        const QPoint spot = app.toCanvas(app.run().deaths().front()).toPoint();
        QVERIFY(app.canvas().grab().toImage().pixelColor(spot).blue() < plain.pixelColor(spot).blue() - 50);
    }

    void eachLevelKeepsItsOwnRun() {
        test::PlayDriver app(test::wideGapLevel());
        Document& first = app.document();
        missTheJump(app);
        const Recording played = app.run().timeline()->recording();
        app.workbench().adopt(std::make_unique<Document>(test::wideGapLevel()));
        QVERIFY(!app.playback().isPlaying() && !app.run().exists() && app.run().deaths().empty());
        app.playback().watch(recordingOf(*parseInputScript("right*1000000")));
        app.trigger("file.close");
        QCOMPARE(&app.document(), &first);
        app.awaitRun();
        QVERIFY(app.run().timeline()->recording() == played);
        QCOMPARE(app.run().deaths().size(), std::size_t{1});
    }

    void jumpArcsMeasureAGapAndFollowEdits() {
        test::PlayDriver app(test::wideGapLevel());
        app.look({{-5, -5}, {20, 5}});
        app.canvas().setFocus();
        app.key(Qt::Key_A);
        app.click({3, 0.5});
        const JumpArcsView& view = app.part<JumpArcsView>();
        JW_SOON(view.arcs());
        QCOMPARE(view.arcs()->arcs.size(), std::size_t{8});
        QCOMPARE(view.arcs()->gaps.size(), std::size_t{1});
        const Gap wide = view.arcs()->gaps.front();
        QVERIFY(wide.marginTicks == 0 && wide.marginMetres < 0);

        app.trigger("tool.select");
        app.drag({17, -0.5}, {14, -0.5});
        JW_SOON(view.arcs());
        QVERIFY(view.arcs()->gaps.front().marginTicks > 5);
        JW_NEAR(view.arcs()->gaps.front().marginMetres, wide.marginMetres + 3, 0.15);
    }
};

JW_TEST(TimeTravelTest)

} // namespace jw

#include "time_travel_test.moc"
