#include "editor/canvas/canvas.h"
#include "editor/playtest/runs/repair_action.h"
#include "editor/playtest/runs/run_checker.h"
#include "game/hosts/qt/play_view.h"
#include "game/replay/run_check.h"
#include "tests/editor/playtest/play_driver.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace jw {

class StoredRunsTest : public QObject {
    Q_OBJECT

    static Level crossing(const std::string& more = {}) {
        return test::levelFrom(R"(<player id="hero" x="1" y="0.4"/>
                                  <box id="near" x="2" y="-0.5" width="4" height="1"/>
                                  <box id="far" x="12" y="-0.5" width="8" height="1"/>
                                  <pickup id="coin" x="2.5" y="0.5"/>
                                  <goal id="exit" x="14" y="1" width="1" height="2"/>)" +
                               more);
    }
    static RunChecker::Status statusOf(test::PlayDriver& app) { return app.part<RunChecker>().entries().at(0).status; }

private slots:
    void aKeptRunTurnsRedAndShowsWhere() {
        test::PlayDriver app(crossing());
        app.look({{-1, -5}, {20, 5}});
        app.startPaused();
        app.perform(test::runAndJump);
        app.onDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("runName")->setText("<b>Clear</b>");
            QListWidgetItem& coin = *dialog.findChild<QListWidget*>("runPickups")->item(0);
            QVERIFY2(coin.text().startsWith("coin  ·  x "), qPrintable(coin.text()));
            coin.setCheckState(Qt::Checked);
            dialog.findChild<QCheckBox*>("runTimed")->setChecked(true);
            static_cast<QDialog&>(dialog).accept();
        });
        app.clickButton("play.keep");
        const Object kept = app.level()[app.level().ofKind(Kind::Run).at(0)];
        QCOMPARE(kept.name, "<b>Clear</b>");
        QCOMPARE(kept.as<Run>()->expect, Expectation::Won);
        QCOMPARE(kept.as<Run>()->collect, std::vector<std::string>{"coin"});
        QCOMPARE(kept.as<Run>()->within, 3.0);
        JW_SOON(statusOf(app) == RunChecker::Status::Passed);
        QCOMPARE(app.find<QToolButton>("runsTally")->text(), "Runs 1/1");

        app.trigger("play.stop");
        app.trigger("play.clear");
        app.document().edit("Move",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("far")).position.x += 3; });
        QCOMPARE(statusOf(app), RunChecker::Status::Checking);
        JW_SOON(statusOf(app) == RunChecker::Status::Failed);
        app.clickButton("runsShow");
        app.awaitRun();
        QCOMPARE(app.run().tick(), app.part<RunChecker>().entries()[0].tick);
        JW_NEAR(app.player().position.x, 9.5, 1.5);
        QVERIFY(app.player().position.y < 0.4);

        app.trigger("edit.undo");
        JW_SOON(statusOf(app) == RunChecker::Status::Passed);
        app.clickButton("runsDelete");
        QVERIFY(app.level() == crossing());
        QVERIFY(!app.find<QToolButton>("runsTally")->isVisible());
    }

    void aRunThatFailsIsRepairedInOneStep() {
        Level level = crossing();
        const Recording recording = recordingOf(*parseInputScript(test::runAndJump));
        Run kept = keptRun(recording, *computeTrail(level, recording));
        kept.collect = {"coin"};
        const Handle handle = level.add(Object::make("clear", {}, kept));
        test::PlayDriver app(level);
        app.look({{-1, -5}, {20, 5}});
        app.clickButton("runsTally");
        JW_SOON(statusOf(app) == RunChecker::Status::Passed);
        QVERIFY(!app.find<QToolButton>("runsRepair")->isEnabled());
        app.document().edit("Add", [&](EditBuilder& edit) { edit.add(makeBox("wall", BodyType::Static, {11, 0.5})); });
        const Level broken = app.level();
        JW_SOON(statusOf(app) == RunChecker::Status::Failed);

        app.clickButton("runsRepair");
        JW_SOON(statusOf(app) == RunChecker::Status::Passed);
        QVERIFY(app.level()[handle].as<Run>()->input.starts_with("right*38 right+jump*40 "));
        QCOMPARE(app.level()[handle].as<Run>()->collect, kept.collect);
        QVERIFY(app.find<QLabel>("runsReport")->text().contains("is repaired. At tick "));
        app.awaitRun();
        QVERIFY(app.run().tick() >= 78 && app.run().oldTrail());

        app.trigger("edit.undo");
        QVERIFY(app.level() == broken);
        JW_SOON(statusOf(app) == RunChecker::Status::Failed);
        app.trigger("prove.repair");
        JW_SOON(statusOf(app) == RunChecker::Status::Passed);

        app.trigger("edit.undo");
        app.part<RepairAction>().repair(app.part<RunChecker>().entries().at(0));
        app.document().edit("Remove", [&](EditBuilder& edit) { edit.remove(app.level().handleOf("wall")); });
        QVERIFY(!app.part<RepairAction>().isBusy());
        JW_SOON(statusOf(app) == RunChecker::Status::Passed);
        QVERIFY(*app.level()[handle].as<Run>() == kept);
    }

    void aStoredRunIsWatchedAndRaced() {
        test::PlayDriver app(crossing("<run id=\"clear\" input=\"" + std::string(test::runAndJump) + "\"/>"));
        app.clickButton("runsTally");
        app.playback().setSpeed(8);
        app.clickButton("runsWatch");
        JW_SOON(app.run().frame().won);
        QVERIFY(!app.playback().isLive());

        app.clickButton("runsRace");
        JW_SOON(app.playback().rival() && app.run().tick() > 30);
        QVERIFY(app.playback().rival()->first(EventType::Won));
        QCOMPARE(app.player().position.x, 1.0);
        app.trigger("play.stop");
        QVERIFY(!app.playback().rival());
    }
};

JW_TEST(StoredRunsTest)

} // namespace jw

#include "stored_runs_test.moc"
