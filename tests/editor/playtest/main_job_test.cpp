#include "editor/canvas/canvas.h"
#include "game/hosts/qt/play_view.h"
#include "tests/editor/playtest/play_driver.h"

#include <QWindow>

namespace jw {

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void placeSaveReopenPlayStop() {
        test::PlayDriver app;
        app.look({{-2, -3}, {16, 7}});
        const auto placed = [&] { return app.level()[app.document().selection().front()].id; };
        app.trigger("tool.box");
        app.drag({0, 0}, {4, -1});
        app.trigger("tool.box");
        app.drag({11, 0}, {15, -1});
        app.trigger("tool.platform");
        app.drag({4, 0}, {6, -0.25});
        const std::string ferry = placed();
        app.setField("travel-x", "5");
        app.setField("wait", "1");
        app.trigger("tool.crate");
        app.click({12, 5});
        const std::string lamp = placed();
        app.trigger("tool.joint.distance");
        app.click({12, 5});
        app.click({10, 5});
        app.trigger("tool.player");
        app.click({3, 0.5});
        QCOMPARE(app.level().size(), std::size_t{6});
        QCOMPARE(app.level().ofKind(Kind::Joint).size(), std::size_t{1});

        const QString path = app.filePath("crossing.jwl");
        app.chooseFile(path);
        app.key(Qt::Key_S, Qt::ControlModifier);
        JW_SOON(!app.document().isModified());
        const Level built = app.level();
        app.restart({path});
        JW_SOON(app.level() == built);
        app.select({lamp});
        const CanvasView view = app.canvas().view();

        app.canvas().setFocus();
        app.key(Qt::Key_F5);
        app.awaitRun();
        QVERIFY(app.playback().view()->usesOpenGL());
        QVERIFY(!app.canvas().isVisible());
        JW_SOON(app.run().tick() > 5);
        app.gameKey(Qt::Key_F6);
        QVERIFY(app.playback().isPaused());
        const QImage before = app.playback().view()->grab();

        // The ferry waits a second at each end, and takes two and a half to cross.
        while (app.run().tick() % 420 != 0)
            app.perform("idle");
        app.perform("right*26 idle*190");
        QVERIFY(app.player().ground == app.level().handleOf(ferry));
        JW_NEAR(app.player().position.x, 10.2, 0.5);
        app.perform("right*30");
        QVERIFY(app.player().grounded && app.player().position.x > 11.5);
        QCOMPARE(app.run().frame().deaths, 0);
        QVERIFY(app.run().frame().poseOf(app.level().handleOf(lamp))->position.y > 2.5);
        JW_SOON(app.playback().view()->grab() != before);

        app.gameKey(Qt::Key_Escape);
        QVERIFY(app.canvas().isVisible());
        QVERIFY(app.level() == built);
        QVERIFY(!app.document().isModified());
        QVERIFY(app.document().selection() == Handles{app.level().handleOf(lamp)});
        QVERIFY(app.canvas().view() == view);
    }
};

JW_TEST(MainJobTest)

} // namespace jw

#include "main_job_test.moc"
