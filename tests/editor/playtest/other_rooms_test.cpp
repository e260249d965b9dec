#include "editor/canvas/canvas.h"
#include "editor/document/open_project.h"
#include "editor/playtest/runs/run_checker.h"
#include "game/hosts/qt/play_view.h"
#include "tests/editor/playtest/play_driver.h"
#include "tests/game/session/rooms.h"

#include <QDialog>
#include <QDir>
#include <QListWidget>

namespace jw {

class OtherRoomsTest : public QObject {
    Q_OBJECT

    struct Rooms : test::PlayDriver {
        Rooms() {
            QDir(folder()).mkpath("rooms");
            for (const auto& [name, text] : test::threeRooms()) {
                QFile file(filePath(QString::fromStdString(name)));
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text.c_str()) > 0);
            }
            workbench().open(filePath("hall.jwl"));
        }
        std::uint64_t hash() { return awaitRun(), run().timeline()->hash(); }
        void keepWithAllPickups() {
            onDialog([](QWidget& dialog) {
                auto& pickups = *dialog.findChild<QListWidget*>("runPickups");
                for (int row = 0; row < pickups.count(); ++row)
                    pickups.item(row)->setCheckState(Qt::Checked);
                static_cast<QDialog&>(dialog).accept();
            });
            trigger("play.keep");
        }
        bool passes(std::size_t runs) {
            return part<RunChecker>().count(RunChecker::Status::Passed) == static_cast<int>(runs);
        }
    };

private slots:
    void rewindsThroughADoorToTheSameHash() {
        Rooms app;
        app.startPaused();
        app.perform("right*20");
        const std::uint64_t before = app.hash();
        app.perform("right*50");
        const std::uint64_t after = app.hash();
        QCOMPARE(app.playback().loop().folder(), app.filePath("rooms").toStdString());
        const auto door = std::ranges::find(app.run().marks(), MarkKind::Door, &Mark::kind);
        QVERIFY(door != app.run().marks().end());
        QCOMPARE(door->leadsTo, "the cellar.jwl");
        app.playback().scrub(20);
        QCOMPARE(app.hash(), before);
        app.playback().scrub(70);
        QCOMPARE(app.hash(), after);
    }

    void editHereOpensTheRoomWhoseEditsReplayTheRun() {
        Rooms app;
        app.startPaused();
        app.perform("right*79");
        app.trigger("play.edit");
        QCOMPARE(app.document().path(), app.filePath("rooms/the cellar.jwl"));
        app.awaitRun();
        QCOMPARE(app.run().tick(), 79);
        QCOMPARE(app.run().frame().pickups, 2);
        app.document().edit("Lift",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("gem")).position.y = 9; });
        app.awaitRun();
        QCOMPARE(app.run().frame().pickups, 1);

        // The run comes this far right in the cellar only.
        const auto showsTrail = [&] {
            app.look({{-1, -1}, {6, 3}});
            const QImage picture = app.canvas().grab().toImage();
            const QRect area(app.toCanvas({2.6, 0.8}).toPoint(), app.toCanvas({4, 0}).toPoint());
            for (int x = area.left(); x < area.right(); ++x) {
                for (int y = area.top(); y < area.bottom(); ++y) {
                    if (picture.pixel(x, y) == runInk::trail.rgb())
                        return true;
                }
            }
            return false;
        };
        app.playback().scrub(0);
        QVERIFY(showsTrail());
        app.workbench().open(app.filePath("hall.jwl"));
        app.awaitRun();
        QVERIFY(!showsTrail() && app.canvasPixels(runInk::trail) > 0);

        // The cellar's unsaved edit is played from the hall.
        app.startPaused();
        app.perform("right*70");
        QCOMPARE(app.run().frame().pickups, 1);
    }

    void aPauseInAnotherRoomOpensItsTabAndPlayGoesOn() {
        Rooms app;
        app.startPaused();
        app.perform("right*40");
        app.action("play.pause").trigger();
        app.action("play.pause").trigger();
        JW_SOON(app.document().path() == app.filePath("rooms/the cellar.jwl"));
        QVERIFY(app.playback().isPlaying() && app.playback().isPaused());
        app.awaitRun();
        app.perform("right*30");
        QCOMPARE(app.run().frame().pickups, 2);
        app.startPaused();
        QCOMPARE(app.run().visit()->entry.path, app.filePath("hall.jwl").toStdString());
    }

    void aRoomWithoutAPlayerIsPlayedAndEdited() {
        Rooms app;
        const QString cellar = app.filePath("rooms/the cellar.jwl");
        test::putFile(cellar, test::contentsOf(cellar).replace("<player id='hero' x='-9' y='0.4'/>", ""));
        app.startPaused();
        app.perform("right*40");
        app.action("play.pause").trigger();
        app.action("play.pause").trigger();
        JW_SOON(app.document().path() == cellar);
        app.awaitRun();
        app.perform("right*30");
        QVERIFY(app.level().player() == Handle::None && app.run().frame().pickups == 2);
        const Vec2 place = app.player().position;
        const QPoint hero = app.toGame(place);
        const QImage shown = app.playback().view()->grab();
        QVERIFY(shown.pixelColor(hero).red() > shown.pixelColor(hero).blue());
        app.trigger("play.edit");
        app.document().edit("Lift",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("gem")).position.y = 9; });
        app.awaitRun();
        QCOMPARE(app.run().frame().pickups, 1);
    }

    void aRunThroughADoorIsKeptWhereItBegan() {
        Rooms app;
        app.startPaused();
        app.perform("right*150");
        app.trigger("play.edit");
        app.awaitRun();
        app.keepWithAllPickups();
        QCOMPARE(app.document().path(), app.filePath("hall.jwl"));
        QCOMPARE(app.level()[app.level().ofKind(Kind::Run).at(0)].as<Run>()->collect,
                 (std::vector<std::string>{"coin", "rooms/the%20cellar.jwl#gem"}));
        JW_SOON(app.passes(1));
    }

    void theProjectIsPlayedFromItsStartAndKeepsItsRun() {
        Rooms app;
        app.workbench().open(app.filePath("tower.jwl"));
        app.action("play.project").trigger();
        app.action("play.pause").trigger();
        app.awaitRun();
        app.perform("right*150");
        QVERIFY(app.run().frame().won && app.run().frame().visit == 2);
        app.keepWithAllPickups();
        const Level& shared = app.workbench().project().file()->project.shared;
        QCOMPARE(shared[shared.ofKind(Kind::Run).at(0)].as<Run>()->collect.at(0), "hall.jwl#coin");
        JW_SOON(app.passes(1));
        app.document().edit("Lift",
                            [&](EditBuilder& edit) { edit.change(app.level().handleOf("top")).position.y = 9; });
        JW_SOON(app.part<RunChecker>().count(RunChecker::Status::Failed) == 1);
        app.clickButton("runsDelete");
        QVERIFY(app.part<RunChecker>().entries().empty());
    }

    void playFromHereHoldsTheChosenAbilities() {
        Rooms app;
        app.trigger("play.holding.dash");
        app.restart({app.filePath("hall.jwl")});
        app.action("play.fromHere").trigger();
        app.action("play.pause").trigger();
        app.awaitRun();
        QVERIFY(app.run().frame().inventory.abilities.has(Ability::Dash));
        app.perform("idle*3");
        app.keepWithAllPickups();
        QCOMPARE(app.level()[app.level().ofKind(Kind::Run).at(0)].as<Run>()->abilities,
                 std::vector<std::string>{"dash"});
        app.startPaused();
        QVERIFY(!app.run().frame().inventory.abilities.has(Ability::Dash));
    }

    void playGoesOnThroughDoorsInALevelSavedUnderAnotherName() {
        Rooms app;
        app.startPaused();
        app.perform("right*10");
        app.document().markSaved(app.filePath("lobby.jwl"));
        app.awaitRun();
        QCOMPARE(app.run().origin(), app.filePath("lobby.jwl").toStdString());
        app.perform("right*60");
        QVERIFY(app.playback().isPlaying() && app.run().frame().pickups == 2);
    }

    void aRunThatMeetsABrokenLevelNamesIt() {
        Rooms app;
        QFile cellar(app.filePath("rooms/the cellar.jwl"));
        QVERIFY(cellar.open(QIODevice::WriteOnly) && cellar.write("<level") > 0 && cellar.flush());
        app.document().edit("Run",
                            [](EditBuilder& edit) { edit.add(Object::make("r", {}, Run{.input = "right*99"})); });
        JW_SOON(app.part<RunChecker>().entries().at(0).words.startsWith("the cellar.jwl, line 1"));
    }

    void aDoorToNowhereSaysSo() {
        Rooms app;
        QFile::remove(app.filePath("rooms/the cellar.jwl"));
        app.startPaused();
        app.perform("right*40");
        JW_SOON(app.banner().contains("hall.jwl, line 3"));
    }
};
JW_TEST(OtherRoomsTest)

} // namespace jw

#include "other_rooms_test.moc"
