#include "game/hosts/qt/words.h"
#include "tests/editor/project/project_driver.h"
#include "tests/support/sound_samples.h"
#include "tests/support/window/game_process.h"
#include "tests/support/window/wire_menu_driver.h"

#include <QCheckBox>

namespace jw {

/// A game of three rooms is made with the mouse, and then played. From the hall, one door leads to the cellar, which
/// has the dash. The other needs two plates and leads to the tower, with a timed bridge and then a gap too wide to
/// jump.
class WholeGameTest : public QObject {
    Q_OBJECT

    struct Maker : test::ProjectDriver {
        void newRoom(const QString& name, const Bounds& view) {
            answerText(name);
            trigger("project.newLevel");
            look(view);
        }
        /// Each returns the id of what it made.
        std::string place(const QString& tool, Vec2 at) {
            trigger(tool);
            click(at);
            return selected();
        }
        std::string draw(const QString& tool, Vec2 from, Vec2 to) {
            trigger(tool);
            drag(from, to);
            return selected();
        }
        std::string selected() { return level()[document().selection().at(0)].id; }
        void wire(const std::string& sender, const std::string& target) {
            draw("tool.wire", level().find(sender)->position, level().find(target)->position);
        }
        void changeWire(const std::string& sender, const QStringList& choice) {
            click(test::middleOfWire(*this, *level().find(sender)));
            test::chooseInWireMenu(*this, choice);
        }

        const Frame& frame() { return run().frame(); }
        QString room() { return toQt(fileNameOf(run().visit()->entry.path)); }
        std::uint64_t hash() { return awaitRun(), run().timeline()->hash(); }
        bool hasDash() { return frame().inventory.abilities.has(Ability::Dash); }
        /// Stops short at a door, a death or a win, or after ten seconds.
        void runTo(double x) {
            const Frame from = frame();
            const bool right = x > player().position.x;
            while (frame().tick < from.tick + 10 * ticksPerSecond && frame().visit == from.visit &&
                   frame().deaths == from.deaths && !frame().won && (x > player().position.x) == right)
                perform(right ? "right*1" : "left*1");
        }
        void fetchDash() {
            runTo(0);
            runTo(12);
            runTo(18);
        }
        void pushCrateAndLeaveHall() {
            runTo(8.5);
            perform("idle*30 jump*12 right+jump*30 idle*30");
            runTo(19);
        }
        void dashOverGap() {
            runTo(36);
            perform("right+jump*25 right+dash*1");
            runTo(50);
        }
    };

    std::unique_ptr<Maker> ui;

    QString projectFile() const { return ui->filePath("Deep/Deep.jwp"); }

    void makeHall() {
        ui->newRoom("hall", {{-1, -3}, {21, 7}});
        ui->place("tool.door", {1.5, 1});
        ui->place("tool.crate", {6.5, 0.5});
        const std::string first = ui->draw("tool.plate", {8, 0}, {12, 0});
        const std::string second = ui->place("tool.plate", {16, 0.1});
        ui->wire(first, ui->place("tool.door", {18, 1}));
        ui->changeWire(first, {"Through a Gate", "And"});
        const std::string both = ui->selected();
        QTest::mouseClick(ui->find<QCheckBox>("field.hold"), Qt::LeftButton, {}, {6, 10});
        QVERIFY(!ui->level().find(both)->as<Logic>()->hold);
        ui->wire(second, both);
        ui->trigger("file.save");
    }
    void makeCellar() {
        ui->newRoom("cellar", {{-1, -3}, {21, 7}});
        ui->draw("tool.box", {8, 0}, {9, 4});
        ui->place("tool.checkpoint", {11, 0.75});
        ui->place("tool.ability", {13, 0.5});
        ui->trigger("file.save");
    }
    void makeTower() {
        ui->newRoom("tower", {{14, -4}, {52, 7}});
        const std::string bridge = ui->draw("tool.box", {20, -1}, {31, 0});
        ui->draw("tool.box", {31, -2}, {36, 0});
        ui->draw("tool.box", {43, -2}, {50, 0});
        ui->place("tool.goal", {48, 1});
        ui->look({{16, -3}, {32, 5}});
        const std::string plate = ui->place("tool.plate", {18, 0.1});
        ui->wire(plate, bridge);
        ui->changeWire(plate, {"Switch on"});
        ui->changeWire(plate, {"Through a Gate", "For a While"});
        ui->trigger("file.save");
    }
    void joinRooms() {
        for (const char* sample : {"meadow.jwl", "cave.jwl"}) {
            ui->choose(sample);
            ui->trigger("project.remove");
        }
        ui->showMap();
        JW_SOON(ui->map->world().rooms.size() == 3);
        ui->awaitLinks(0);
        ui->pull(ui->spot(0, {1.5, 1}), ui->spot(1, {16, 1}));
        ui->awaitLinks(1);
        ui->pull(ui->spot(0, {18, 1}), ui->spot(2, {15, 1}));
        ui->awaitLinks(2);
        QTest::mouseDClick(ui->map, Qt::LeftButton, {}, ui->spot(0, {10, -1}));
        QCOMPARE(ui->document().title(), "hall.jwl");
    }

private slots:
    void initTestCase() {
        ui = std::make_unique<Maker>();
        ui->chooseFile(ui->filePath("Deep"));
        ui->trigger("file.newProject");
        makeHall();
        makeCellar();
        makeTower();
        joinRooms();
        QProcess check;
        check.start(test::programPath(), {"check", projectFile(), "--json"});
        QVERIFY(check.waitForFinished(test::patience) && check.exitCode() == 0);
        const QByteArray report = check.readAllStandardOutput();
        QVERIFY2(!report.contains("\"severity\""), report.constData());
    }
    void init() {
        ui->action("play.project").trigger();
        ui->action("play.pause").trigger();
        ui->awaitRun();
    }
    void cleanup() { ui->trigger("play.stop"); }
    void cleanupTestCase() { ui.reset(); }

    void itIsWonAndRewindsThroughItsDoors() {
        ui->runTo(3);
        const int inHall = ui->run().tick();
        const std::uint64_t before = ui->hash();
        ui->runTo(0);
        QCOMPARE(ui->room(), "cellar.jwl");
        while (ui->run().tick() > inHall) {
            ui->gameKey(Qt::Key_Comma);
            ui->awaitRun();
        }
        QCOMPARE(ui->room(), "hall.jwl");
        QCOMPARE(ui->hash(), before);

        ui->playback().scrub(ui->run().length());
        ui->awaitRun();
        ui->runTo(12);
        ui->runTo(18);
        QVERIFY(ui->hasDash() && ui->room() == "hall.jwl");
        ui->pushCrateAndLeaveHall();
        QCOMPARE(ui->room(), "tower.jwl");
        ui->dashOverGap();
        QVERIFY(ui->frame().won && ui->frame().deaths == 0);

        const std::uint64_t atEnd = ui->hash();
        ui->playback().scrub(inHall);
        QCOMPARE(ui->hash(), before);
        QVERIFY(!ui->hasDash());
        ui->playback().scrub(ui->run().length());
        QCOMPARE(ui->hash(), atEnd);
    }

    void withoutTheDashTheGapIsTooWide() {
        ui->pushCrateAndLeaveHall();
        ui->runTo(35);
        QVERIFY(ui->room() == "tower.jwl" && ui->frame().deaths == 0);
        ui->dashOverGap();
        QVERIFY(!ui->frame().won && ui->frame().deaths == 1);
    }

    void onePlateAtATimeOpensNoDoor() {
        ui->runTo(4.5);
        ui->perform("jump*12 right+jump*40 idle*30");
        QVERIFY(ui->player().grounded && ui->player().position.x > 7.5 && ui->player().position.x < 12);
        ui->runTo(19);
        QVERIFY(ui->room() == "hall.jwl" && ui->player().position.x >= 19);
    }

    void theBridgeDoesNotWait() {
        ui->fetchDash();
        ui->pushCrateAndLeaveHall();
        ui->runTo(23);
        ui->perform("idle*60");
        QVERIFY(ui->room() == "tower.jwl" && ui->player().grounded);
        ui->perform("idle*60");
        ui->runTo(33);
        QCOMPARE(ui->frame().deaths, 1);
    }

    void itIsHeardAndGoesOnAfterARestart() {
        JW_NEED_MIXER();
        const QString home = ui->filePath("home");
        const QString save = home + "/jumpwright/games/game-" + toQt(ui->project().file()->project.id) + ".xml";
        const auto goUntilSaved = [&](const char* key, const QByteArray& level) {
            return QTest::qWaitFor(
                [&] {
                    const QByteArray text = QFile::exists(save) ? test::contentsOf(save) : QByteArray();
                    return (text.contains("<entry level=\"" + level) && text.contains("abilities=\"dash\"")) ||
                           !test::pressIn("Deep$", key);
                },
                test::patience);
        };
        const auto chooseFirst = [] {
            return QTest::qWaitFor([] { return test::pressIn("Deep$", "Return"); }, test::patience);
        };
        const QString options = home + "/jumpwright/games/options.xml";
        {
            test::putFile(options, "<options version='1' music='0'/>");
            test::DiskDevice device;
            QProcess game;
            test::startGame(game, home, {projectFile()});
            QVERIFY(device.listen(0.3));
            QCOMPARE(device.peak(), 0.0);
            QVERIFY(chooseFirst());
            JW_SOON(device.peak() > 0);
            JW_SOON((device.forget(), device.listen(0.3) && device.peak() == 0));
            QVERIFY(goUntilSaved("Left", "cellar.jwl"));
            JW_SOON(device.peak() > 0.05);
            QVERIFY(test::quitGame(game, "Deep$"));
        }
        QVERIFY(QFile::remove(options));
        const test::DiskDevice device;
        QProcess game;
        test::startGame(game, home, {projectFile()});
        JW_SOON(device.peak() > 0.01);
        // Only a game that goes on in the cellar comes to the hall with the dash.
        QVERIFY(chooseFirst() && goUntilSaved("Right", "hall.jwl") && test::quitGame(game, "Deep$"));
        QVERIFY(test::contentsOf(save).contains("<entry level=\"hall.jwl\""));
        QVERIFY(test::contentsOf(save).contains("abilities=\"dash\""));
    }
};

JW_TEST(WholeGameTest)

} // namespace jw

#include "whole_game_test.moc"
