#include "tests/game/session/rooms.h"
#include "tests/support/testing.h"

#include <jumpwright/play.h>

#include <QDir>
#include <QTemporaryDir>

#include <box2d/box2d.h>

namespace jw {

class RuntimeProjectTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::string pathOf(const QString& name) const { return folder_.filePath(name).toStdString(); }

private slots:
    void init() {
        QDir(folder_.path()).mkpath("rooms");
        for (const auto& [name, text] :
             test::threeRooms({{std::string("cave.jwp"), "<run id='all' input='right*300' abilities='shot'/>"}})) {
            QFile file(folder_.filePath(QString::fromStdString(name)));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text.c_str()) > 0);
        }
    }

    void playsAProjectThroughItsDoors() {
        const jumpwright::Project project = *jumpwright::Project::load(pathOf("cave.jwp"));
        QCOMPARE(project.name(), "Cave");
        QCOMPARE(project.start(), "hall.jwl");
        QCOMPARE(project.levels().at(1), "rooms/the cellar.jwl");
        jumpwright::Game game = std::move(*jumpwright::Game::start(project));
        game.world();
        while (game.levelPath() == "hall.jwl" && game.ticks() < 100)
            game.tick({.right = true});
        QCOMPARE(game.events().back().type, "door");
        QVERIFY(game.events().back().object == project.level("hall.jwl")->find("east"));
        QVERIFY(game.body(*project.level("rooms/the cellar.jwl")->find("crate")));
        QVERIFY(!game.hasAbility("dash"));
        while (!game.isGone(*game.level().find("gem")) && game.ticks() < 100)
            game.tick({.right = true});
        QVERIFY(game.hasAbility("dash") && !game.hasAbility("flight"));
        game.tick({.dash = true});
        QVERIFY(game.player()->dashing);
    }

    void replaysAProjectsRun() {
        const jumpwright::Project project = *jumpwright::Project::load(pathOf("cave.jwp"));
        QCOMPARE(jumpwright::Game::startRun(project, "none").error().code, "missing-run");
        jumpwright::Game game = std::move(*jumpwright::Game::startRun(project, "all"));
        QVERIFY(game.hasAbility("shot"));
        while (game.tickRun()) {
        }
        QVERIFY(game.won() && !game.error());
        QCOMPARE(game.levelPath(), "tower.jwl");
        QCOMPARE(game.ticks(), 300);
    }

    void saysWhatIsMissing() {
        QCOMPARE(jumpwright::Project::load(pathOf("absent.jwp")).error().code, "unreadable");
        QFile::remove(folder_.filePath("rooms/the cellar.jwl"));
        jumpwright::Game game = std::move(*jumpwright::Game::start(*jumpwright::Level::load(pathOf("hall.jwl"))));
        for (int tick = 0; tick < 60; ++tick)
            game.tick({.right = true});
        QCOMPARE(game.error()->code, "missing-level");
        QCOMPARE(game.error()->file, pathOf("hall.jwl"));
    }

    void countsKeysAndShowsLogic() {
        const jumpwright::Level level = *jumpwright::Level::parse(
            "<level version='2'><player/><key colour='red'/><trigger id='here' by='player'/></level>");
        jumpwright::Game game = std::move(*jumpwright::Game::start(level));
        game.tick();
        QCOMPARE(game.keys("red"), 1);
        QCOMPARE(game.keys("gold"), 0);
        QVERIFY(game.isOn(*level.find("here")));
    }
};
JW_TEST(RuntimeProjectTest)

} // namespace jw

#include "runtime_project_test.moc"
