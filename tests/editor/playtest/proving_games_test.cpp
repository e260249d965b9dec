#include "editor/document/open_project.h"
#include "editor/playtest/advice/difficulty_panel.h"
#include "editor/playtest/advice/mend_offers.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/prove/game_prover.h"
#include "editor/playtest/prove/prover.h"
#include "editor/playtest/runs/run_checker.h"
#include "tests/editor/playtest/play_driver.h"

#include <QDialog>
#include <QLabel>
#include <QToolButton>

namespace jw {

class ProvingGamesTest : public QObject {
    Q_OBJECT

    /// The dash in the cellar opens the way from the hall to the tower, and across that. The pit has no way out.
    struct Game : test::PlayDriver {
        explicit Game(const QString& opened) {
            const QByteArray gap = "<box id='far' x='21' y='-0.5' width='6'/>";
            putRoom("hall", "<door id='down' y='0.5' to='cellar.jwl' at='up'/>" + gap +
                                "<door id='east' x='23' y='0.5' to='tower.jwl' at='in'/>");
            putRoom("cellar",
                    "<door id='up' y='0.5' to='hall.jwl' at='down'/><pickup id='dash' x='6' y='2' gives='dash'/>"
                    "<door id='hole' x='10' y='0.5' to='pit.jwl'/><pickup id='coin' x='3' y='0.5'/>");
            putRoom("tower",
                    "<door id='in' y='0.5' to='hall.jwl' at='east'/>" + gap + "<goal id='end' x='23' y='0.5'/>");
            putRoom("pit", "");
            putRoom("attic", "");
            test::putFile(filePath("game.jwp"), "<project version='1' start='hall.jwl'><level path='hall.jwl'/>"
                                                "<level path='tower.jwl'/><level path='cellar.jwl'/>"
                                                "<level path='pit.jwl'/><level path='attic.jwl'/></project>");
            workbench().open(filePath(opened + ".jwl"));
            settle();
        }
        void putRoom(const QString& name, const QByteArray& objects) {
            test::putFile(filePath(name + ".jwl"), "<level version='2'><player id='hero' x='2' y='0.4'/>"
                                                   "<box id='floor' x='5' y='-0.5' width='12'/>" +
                                                       objects + "</level>");
        }
        QString words() { return find<QLabel>("proofWords")->text(); }
        LevelBadge badge(const QString& name) { return workbench().project().badge(filePath(name + ".jwl")); }
        void move(const char* id, double by) {
            document().edit("Move", [&](EditBuilder& edit) { edit.change(level().handleOf(id)).position.x += by; });
        }
    };

private slots:
    void aRoomWithoutAPlayerIsProvedWithTheProjects() {
        Game app("cellar");
        app.document().edit("Delete", [&](EditBuilder& edit) { edit.remove(app.level().player()); });
        app.trigger("prove.route");
        JW_SOON(app.part<Prover>().winningRoute() != nullptr);
        app.trigger("prove.survey");
        JW_SOON(app.part<Prover>().proof().surveyCurrent);
        QVERIFY(app.part<Prover>().proof().survey->unreached.empty());
    }

    void aRoomWithoutAPlayerIsPlayedAndRatedWithTheProjects() {
        Game app("cellar");
        app.document().edit("Delete", [&](EditBuilder& edit) { edit.remove(app.level().player()); });
        app.startPaused();
        JW_NEAR(app.player().position.x, 0, 0.01);
        app.trigger("play.stop");
        app.trigger("play.fromHere");
        app.awaitRun();
        QVERIFY(app.run().recording().start && app.run().frame().player);
        app.trigger("play.stop");
        app.trigger("prove.difficulty");
        JW_SOON(app.window().findChild<DifficultyPanel*>()->difficulty() != nullptr);

        app.workbench().open(app.filePath("hall.jwl"));
        app.document().edit("Delete", [&](EditBuilder& edit) { edit.remove(app.level().player()); });
        app.settle();
        QVERIFY(!app.action("play.fromHere").isEnabled());
    }

    void aRoomWithoutAPlayerIsMendedAndGainsNone() {
        Game app("tower");
        app.document().edit("Delete", [&](EditBuilder& edit) { edit.remove(app.level().player()); });
        app.move("far", 4);
        app.move("end", 4);
        app.trigger("prove.mend");
        JW_SOON(!app.part<MendOffers>().mends().empty());
        app.part<MendOffers>().applyMend(0);
        app.trigger("prove.route");
        JW_SOON(app.part<Prover>().winningRoute() != nullptr);
        QCOMPARE(app.level().player(), Handle::None);
    }

    void theProjectsWinIsWatchedAndKept() {
        Game app("attic");
        app.trigger("prove.project");
        JW_SOON(app.words().startsWith("The project can be won"));
        app.onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        app.clickButton("prove.keep");
        const Level& shared = app.workbench().project().file()->project.shared;
        QCOMPARE(shared[shared.ofKind(Kind::Run).at(0)].as<Run>()->expect, Expectation::Won);

        app.trigger("prove.project");
        JW_SOON(app.words().startsWith("The project can be won"));
        app.playback().setSpeed(8);
        app.clickButton("prove.watch");
        app.awaitRun();
        JW_SOON(app.run().frame().won);
    }

    void aLevelIsSearchedAsTheGameFirstReachesIt() {
        Game app("tower");
        app.key(Qt::Key_F9);
        JW_SOON(app.words().startsWith("Beatable in"));
        QVERIFY(app.words().contains("first comes here with: Dash."));
        QVERIFY(app.part<Prover>().winningRoute()->trail.first(EventType::Dash));

        app.onDialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
        app.trigger("prove.keep");
        JW_SOON(app.part<RunChecker>().count(RunChecker::Status::Passed) == 1);
        app.key(Qt::Key_F9);
        JW_SOON(app.part<Prover>().winningRoute() && app.part<Prover>().task() == Prover::Task::None);
        app.playback().setSpeed(8);
        app.trigger("prove.watch");
        app.awaitRun();
        QVERIFY(app.run().isInRoom());
        JW_SOON(app.run().frame().won);
    }

    void aDoorBackOrToNowhereIsNoWin() {
        Game app("pit");
        const auto add = [&](Object object) {
            app.document().edit("Add", [&](EditBuilder& edit) { edit.add(std::move(object)); });
            app.trigger("prove.route");
        };
        add(Object::make("loose", {4, 0.5}, Zone{.type = ZoneType::Door}));
        QCOMPARE(app.part<Prover>().status(), Prover::Status::NothingToProve);
        add(Object::make("back", {0, 0.5}, Zone{.type = ZoneType::Door, .to = "./cellar.jwl"}));
        JW_SOON(app.words().contains("It ends at a door, not at a goal: back."));
        QCOMPARE(app.find<QToolButton>("proofBadge")->text(), "Reaches a door");
        add(Object::make("end", {8, 30}, Zone{.type = ZoneType::Goal}));
        JW_SOON(app.part<Prover>().status() == Prover::Status::NoRoute);
    }

    void aProjectThatIsStuckSaysWhereAndShowsWhy() {
        Game app("tower");
        app.move("far", 6);
        app.move("end", 6);
        app.workbench().open(app.filePath("attic.jwl"));
        app.trigger("prove.project");
        JW_SOON(app.words().contains("The search is stuck in tower"));
        app.clickButton("prove.stuck");
        QCOMPARE(app.document().path(), app.filePath("tower.jwl"));
        JW_SOON(app.words().contains("wider than a jump carries"));
    }

    void aDoorThatLeadsNowhereIsBlamedAndJoinedFromTheOtherEnd() {
        Game app("hall");
        const auto lead = [&](const char* id, const char* to, const char* at) {
            app.document().edit("Lead", [&](EditBuilder& edit) {
                Zone& door = *edit.change(app.level().handleOf(id)).as<Zone>();
                door.to = to;
                door.at = at;
            });
        };
        lead("east", "", "");
        app.workbench().open(app.filePath("tower.jwl"));
        app.trigger("prove.project");
        JW_SOON(app.words().contains("A door in hall.jwl has not been led anywhere."));
        app.clickButton("prove.stuck");
        QCOMPARE(app.document().path(), app.filePath("hall.jwl"));
        QCOMPARE(app.document().selection(), Handles{app.level().handleOf("east")});

        app.workbench().open(app.filePath("tower.jwl"));
        lead("in", "hall.jwl", "");
        QCOMPARE(app.banner(), QString());
        lead("in", "hall.jwl", "east");
        app.settle();
        app.clickButton("bannerOffer");
        app.trigger("prove.project");
        JW_SOON(app.words().startsWith("The project can be won"));
    }

    void aRunOfTheProjectIsGivenANewRoute() {
        Game app("hall");
        editProjectRuns(app.workbench(), "Add", [](EditBuilder& edit) {
            edit.add(Object::make("all", {}, Run{.input = "idle*5", .expect = Expectation::Won}));
        });
        JW_SOON(app.part<RunChecker>().count(RunChecker::Status::Failed) == 1);
        app.trigger("prove.repair");
        JW_SOON(app.part<RunChecker>().count(RunChecker::Status::Passed) == 1);
    }

    void aBrokenDoorIsNoWayOut() {
        Game app("pit");
        const auto leadTo = [&](const char* to) {
            app.document().edit("Door", [&](EditBuilder& edit) {
                if (!app.level().find("out"))
                    edit.add(Object::make("out", {8, 0.5}, Zone{.type = ZoneType::Door, .to = to}));
                else
                    edit.change(app.level().handleOf("out")).as<Zone>()->to = to;
            });
            app.part<Prover>().findRoute();
        };
        leadTo("gone.jwl");
        JW_SOON(app.words().contains("\"gone.jwl\", which is missing") &&
                app.part<Prover>().task() == Prover::Task::None);
        QCOMPARE(app.part<Prover>().status(), Prover::Status::HasErrors);
        leadTo("hall.jwl");
        JW_SOON(app.part<Prover>().status() == Prover::Status::Beatable);
    }

    void theProjectsBadgesShowTheOrderAndFollowEdits() {
        Game app("hall");
        app.trigger("prove.live");
        app.trigger("project.map");
        app.trigger("prove.project");
        JW_SOON(app.words().startsWith("The project can be won"));
        QVERIFY(app.words().contains("Not reached: attic") && app.words().contains("Dead ends: pit"));
        QCOMPARE(app.badge("cellar").order, 2);
        QCOMPARE(app.badge("cellar").gains, "Dash");
        QCOMPARE(app.badge("tower").order, 4);
        QVERIFY(app.badge("pit").words.contains("without the means to leave"));
        QCOMPARE(app.badge("attic").icon, "failed");

        app.trigger("project.map");
        app.move("far", 6);
        JW_SOON(app.badge("tower").order == 0 && !app.badge("tower").icon.isEmpty());
        app.trigger("prove.live");
        app.move("far", -6);
        QCOMPARE(app.badge("tower"), LevelBadge{});
    }

    void aProjectThatClosesIsNotSearchedAgain() {
        Game app("hall");
        app.trigger("prove.live");
        app.trigger("prove.project");
        JW_SOON(app.words().startsWith("The project can be won"));
        app.move("far", 1);
        QVERIFY(app.part<GameProver>().isDue());
        app.workbench().project().close();
        QVERIFY(!app.part<GameProver>().isDue());
    }

    void aHalfTypedNumberTakesTheWinAwayBeforeItIsWatched() {
        Game app("attic");
        app.trigger("prove.project");
        JW_SOON(app.words().startsWith("The project can be won"));
        // As the inspector does with a field that is being typed in.
        connect(&app.workbench().actions(), &Actions::aboutToRun, this, [&] { app.move("floor", 1); });
        app.trigger("prove.watch");
        QVERIFY(!app.playback().isPlaying());
    }

    void saveAllWritesEveryRoomThatHasChanged() {
        Game app("hall");
        app.move("far", 1);
        app.workbench().open(app.filePath("tower.jwl"));
        app.move("far", 2);
        app.trigger("file.saveAll");
        QCOMPARE(test::levelFromFile(app.filePath("hall.jwl")).find("far")->position.x, 22);
        QCOMPARE(test::levelFromFile(app.filePath("tower.jwl")).find("far")->position.x, 23);
    }

    void anObjectIsAskedWhetherItCanBeSkipped() {
        Game app("cellar");
        QVERIFY(!app.action("prove.skip").isEnabled());
        app.select({"coin"});
        app.trigger("prove.skip");
        JW_SOON(app.words() == "\"coin\" can be skipped. The trail shows how.");
        app.awaitRun();
        QVERIFY(app.trail().first(EventType::Won));
        QCOMPARE(std::ranges::count(app.trail().events, EventType::Pickup, &Event::type), 1);

        app.select({"dash"});
        app.trigger("prove.skip");
        QVERIFY(app.part<GameProver>().isBusy());
        app.clickButton("prove.cancel");
        QCOMPARE(app.words(), "The search was cancelled.");
        app.trigger("prove.skip");
        app.startPaused();
        QVERIFY(!app.part<GameProver>().isBusy());
        app.trigger("play.stop");
        app.workbench().open(app.filePath("hall.jwl"));
        app.select({"floor"});
        app.trigger("prove.skip");
        JW_SOON(app.words().startsWith("No win without \"floor\" was found: "));
    }
};
JW_TEST(ProvingGamesTest)

} // namespace jw

#include "proving_games_test.moc"
