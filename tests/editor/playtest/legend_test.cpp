#include "editor/playtest/legend/legend.h"

#include "editor/canvas/canvas.h"
#include "editor/playtest/legend/strokes.h"
#include "editor/playtest/prove/prover.h"
#include "tests/editor/playtest/play_driver.h"

#include <QTreeView>

namespace jw {

class LegendTest : public QObject {
    Q_OBJECT

    static Level wiredLevel() {
        return test::levelFrom(R"(<player id="hero" x="1" y="0.4"/><goal id="exit" x="10" y="1"/>
            <box id="near" x="2" y="-3" width="4" height="6"/><box id="far" x="9" y="-3" width="4" height="6"/>
            <box id="pit" x="5.5" y="-5.5" width="3"/><box id="sign" x="9" y="7"/>
            <trigger id="t" x="1" y="7"><wire target="sign" action="remove"/></trigger>)");
    }
    /// The chips, with a minus before those that are off.
    static QString chips(test::PlayDriver& app) {
        QStringList names;
        for (const LegendChip* chip : app.canvas().findChildren<LegendChip*>())
            if (chip->isVisible())
                names << (chip->isChecked() ? "" : "-") + chip->objectName().section('.', 1);
        return names.join(' ');
    }
    /// More than its swatch in the legend.
    static bool isDrawn(test::PlayDriver& app, const Stroke& stroke) { return app.canvasPixels(stroke.colour) > 120; }
    static void proveAndPlay(test::PlayDriver& app) {
        app.trigger("prove.route");
        JW_SOON(app.part<Prover>().task() == Prover::Task::None);
        app.trigger("prove.survey");
        JW_SOON(app.part<Prover>().proof().surveyCurrent);
        app.startPaused();
        app.perform("right*60");
        app.trigger("play.stop");
        app.awaitRun();
    }

private slots:
    void whatWasLastAskedForIsShown() {
        test::PlayDriver app(wiredLevel());
        app.look({{-1, -7}, {12, 8}});
        QCOMPARE(chips(app), "");
        proveAndPlay(app);
        QCOMPARE(chips(app), "-route -survey trail -links");
        QVERIFY(isDrawn(app, strokes::trail) && !isDrawn(app, strokes::reachable) && !isDrawn(app, strokes::forgiving));

        app.trigger("prove.route");
        JW_SOON(app.part<Prover>().task() == Prover::Task::None);
        QCOMPARE(chips(app), "route -survey -trail -links");
        QVERIFY(isDrawn(app, strokes::forgiving) && !isDrawn(app, strokes::trail));
        app.clickButton("legend.survey");
        QVERIFY(isDrawn(app, strokes::forgiving) && isDrawn(app, strokes::reachable));
        app.clickButton("legend.route");
        QVERIFY(!isDrawn(app, strokes::forgiving));

        app.trigger("tool.jumpArcs");
        QCOMPARE(chips(app), "-route -survey -trail arcs -links");
        app.click({3, 0.2});
        app.trigger("tool.select");
        QCOMPARE(chips(app), "route -survey -trail arcs -links");
        app.playback().scrub(10);
        JW_SOON(chips(app) == "-route -survey trail arcs -links");

        emit app.workbench().problemActivated(Problem(app.part<Prover>().proof().problems.at(0)));
        app.awaitRun();
        QCOMPARE(chips(app), "-route survey trail arcs -links");
    }

    void wiresStandBackUnlessTheyAreWorkedOn() {
        test::PlayDriver app(wiredLevel());
        app.look({{-1, -7}, {12, 10}});
        const auto wireIsPlain = [&app] { return app.canvasPixels(wireStroke.colour) > 10; };
        QVERIFY(wireIsPlain());
        app.trigger("tool.jumpArcs");
        app.click({3, 0.2});
        QVERIFY(!wireIsPlain());
        app.trigger("tool.wire");
        QVERIFY(wireIsPlain());
        app.trigger("tool.select");
        QVERIFY(!wireIsPlain());
        app.clickButton("legend.links");
        QVERIFY(wireIsPlain());
    }

    void theCanvasKeepsItsRoomOnASmallScreen() {
        test::PlayDriver app(wiredLevel());
        const QSize room(1366, 749);
        app.window().resize(room);
        JW_SOON(app.window().size() == room);
        app.trigger("window.resetLayout");
        app.settle();
        const auto* outliner = app.find<QTreeView>("outliner");
        QVERIFY(outliner->viewport()->height() / outliner->visualRect(outliner->model()->index(0, 0)).height() >= 12);
        const int before = app.canvas().height();
        const int narrowest = app.window().minimumSizeHint().width();
        proveAndPlay(app);
        QCOMPARE(app.window().minimumSizeHint().width(), narrowest);
        QVERIFY(app.find<QWidget>("problems")->isVisible() && app.find<QWidget>("proofBar")->isVisible());
        QVERIFY(app.canvas().height() > 0.93 * before);

        app.workbench().showDock("prefabs");
        for (const char* name : {"legend.route", "legend.survey", "legend.links"})
            app.clickButton(name);
        app.settle();
        QRegion taken;
        for (const LegendChip* chip : app.canvas().findChildren<LegendChip*>()) {
            if (!chip->isVisible())
                continue;
            QVERIFY(app.canvas().rect().contains(chip->geometry()) && !taken.intersects(chip->geometry()));
            taken += chip->geometry();
        }
    }
};
JW_TEST(LegendTest)

} // namespace jw

#include "legend_test.moc"
