#include "editor/document/open_project.h"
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
