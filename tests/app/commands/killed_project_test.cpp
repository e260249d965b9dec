#include "editor/document/document.h"
#include "editor/document/project/project_edits.h"
#include "editor/formats/again/import_record.h"
#include "editor/formats/level_files.h"
#include "game/base/tasks.h"
#include "game/session/level_digest.h"
#include "game/xml/project_xml.h"
#include "tests/app/commands/workspace.h"
#include "tests/support/sound_samples.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <csignal>
#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

namespace jw::test {
namespace {

int diskWatch = -1;
volatile std::sig_atomic_t diskChangesLeft = 0;

void countDiskChange(int) {
    std::array<char, 4096> events{};
    diskChangesLeft = diskChangesLeft - (read(diskWatch, events.data(), events.size()) > 0 ? 1 : 0);
    if (diskChangesLeft == 0)
        kill(getpid(), SIGKILL);
}

/// The signal comes as the system call returns, so each count is one exact moment, however busy the machine is.
void dieAfterDiskChanges(const QString& folder, int count) {
    constexpr auto changes = IN_CREATE | IN_MODIFY | IN_MOVED_TO | IN_DELETE;
    diskChangesLeft = count;
    diskWatch = inotify_init();
    inotify_add_watch(diskWatch, qPrintable(folder), changes);
    for (QDirIterator it(folder, QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories); it.hasNext();)
        inotify_add_watch(diskWatch, qPrintable(it.next()), changes);
    signal(SIGIO, countDiskChange);
    const f_owner_ex owner{F_OWNER_TID, gettid()};
    if (fcntl(diskWatch, F_SETOWN_EX, &owner) != 0 || fcntl(diskWatch, F_SETFL, O_ASYNC | O_NONBLOCK) != 0)
        _exit(125);
}

/// A game that is won through three rooms, of which two lead to the hall, and a spare level.
struct KilledGame : Workspace {
    using Files = QMap<QString, QByteArray>;

    KilledGame() {
        put("game.jwp",
            QByteArray::fromStdString(writeProject(*readProject(
                "<project icon='art/hero.png' start='yard.jwl'><level path='yard.jwl'/><level path='hall.jwl'/>"
                "<level path='rooms/tower.jwl'/><level path='spare.jwl'/><player id='p' run-speed='7'/>"
                "<sprite id='skin' on='p' image='art/all.atlas' region='face'/><material id='rock' friction='0.9'/>"
                "<run id='all' input='right*400' collect='hall.jwl#coin'/></project>"))));
        const QByteArray common = "<instance id='i' y='5' prefab='prefabs/tree.jwl'/><sound for='jump' file=";
        putRoom("yard.jwl", common + "'blip.wav'/><door id='east' x='3' y='1' height='2' to='hall.jwl' at='west'/>");
        putRoom("hall.jwl", common + "'blip.wav'/><door id='west' x='-8' y='1' height='2' to='yard.jwl' at='east'/>"
                                     "<door id='up' x='8' y='1' height='2' to='rooms/tower.jwl' at='down'/>"
                                     "<pickup id='coin' x='2' y='0.5'/><material id='ice' grip='0.1'/>"
                                     "<terrain id='shelf' y='8' materials='ice'><row cells='1*3'/></terrain>");
        putRoom("rooms/tower.jwl", "<door id='down' x='-6' y='1' height='2' to='../hall.jwl' at='up'/>"
                                   "<door id='roof' x='-9' y='1' height='2'/><goal id='exit' x='4' y='0.5'/>"
                                   "<sprite id='s' y='3' image='../art/hero.png'/>");
        putRoom("spare.jwl", "<goal id='exit' x='4' y='0.5' next='hall.jwl'/>");
        put("prefabs/tree.jwl", "<level><sprite id='s' image='../art/hero.png'/></level>");
        put("art/all.atlas", "hero.png\nsize:8,8\nface\nbounds:0,0,2,2\n");
        put("blip.wav", steadyWav(0.01, 0.5));
        putPicture("art/hero.png", Qt::red);
        putFile(importRecordPath(path("hall.jwl")), "<level/>");
    }

    void putRoom(const QString& name, const QByteArray& objects) const {
        put(name, "<level version='2' name='" + QFileInfo(name).baseName().toUtf8() +
                      "'><player id='hero' y='0.4'/>"
                      "<terrain id='floor' x='-10' materials='rock'><row cells='1*20'/></terrain>" +
                      objects + "</level>");
    }

    /// Without the copy that a kill may leave under a temporary name.
    Files ownFiles() const {
        Files found = files();
        found.removeIf([](const auto& file) {
            return file.key().contains(QRegularExpression(R"(\.\w+\.[a-zA-Z]{6}$)")) && !file.key().endsWith(".import");
        });
        return found;
    }

    /// What bears on play in each level that play can come to, by its title.
    QMultiMap<std::string, std::uint64_t> rooms() const {
        QMultiMap<std::string, std::uint64_t> found;
        if (const Result<GameSource> game = openGame(path("game.jwp").toStdString(), editorFiles()))
            forEachLevel(*game, [&found](const std::string&, const Result<Level>& level) {
                found.insert(level ? level->settings().name : "", level ? playDigest(*level) : 0);
            });
        return found;
    }

    /// Opens it as the editor does, in a process of its own. Gives that one's wait status.
    int edit(const std::function<Failure(OpenProject&)>& work) const {
        const pid_t child = fork();
        if (child == 0) {
            alarm(600);
            const SerialMode serial;
            OpenProject project([] { return std::vector<Document*>(); });
            _exit(project.open(path("game.jwp")) || work(project) ? 1 : 0);
        }
        int status = -1;
        waitpid(child, &status, 0);
        return status;
    }
};

using ProjectChange = std::function<Failure(OpenProject&, const KilledGame&)>;

} // namespace

class KilledProjectTest : public QObject {
    Q_OBJECT

    static ProjectChange moving(const QString& from, const QString& to) {
        return [=](OpenProject& project, const KilledGame& game) {
            return project.moveFile(game.path(from), game.path(to));
        };
    }

    static Failure joinDoors(OpenProject& project, const KilledGame& game) {
        const Object roof = *levelFromFile(game.path("rooms/tower.jwl")).find("roof");
        return connectDoors(project, {game.path("rooms/tower.jwl"), roof},
                            {game.path("spare.jwl"), Object::make("hatch", {-5, 1}, *roof.as<Zone>()), true});
    }

    static Failure share(OpenProject& project, const KilledGame& game) {
        Document hall(loadLevel(game.path("hall.jwl"))->level, game.path("hall.jwl"), game.path());
        return shareWithProject(project, hall, Handles{hall.level().handleOf("ice")});
    }

    static int make(const KilledGame& game, const ProjectChange& change, bool undone, int killedAfter = -1) {
        return game.edit([&](OpenProject& project) {
            if (Failure failure = undone ? change(project, game) : Failure())
                return failure;
            dieAfterDiskChanges(game.path(), killedAfter);
            return undone ? project.undo() : change(project, game);
        });
    }

    static void reopen(const KilledGame& game) {
        QCOMPARE(game.edit([](OpenProject&) { return Failure(); }), 0);
    }

    static void checkWithCommands(const KilledGame& game) {
        const Printed checked = game.run({"check", "game.jwp", "spare.jwl"});
        QStringList problems = QString(checked.out + checked.err).split('\n', Qt::SkipEmptyParts);
        problems.removeIf([](const QString& line) { return line.endsWith("[unfinished-move]"); });
        QCOMPARE(problems, QStringList());
        QCOMPARE(checked.status, 0);
        QCOMPARE(game.run({"test", "game.jwp"}).status, 0);
    }

    /// Kills it after the first change on the disk, then after the second, and so on until it gets to its end.
    void killAtEveryMoment(const ProjectChange& change, bool undone, bool allOrNothing) {
        const KilledGame before;
        const KilledGame after;
        if (undone)
            QCOMPARE(make(before, change, false), 0);
        QCOMPARE(make(after, change, undone), 0);
        QVERIFY(before.files() != after.files());
        const auto oldRooms = before.rooms();
        const auto newRooms = after.rooms();
        QList<KilledGame::Files> seen;
        for (int moment = 1; !QTest::currentTestFailed(); ++moment) {
            const KilledGame game;
            const int status = make(game, change, undone, moment);
            if (status == 0)
                break;
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
            const KilledGame::Files left = game.ownFiles();
            ++left_[left == before.files() ? "as before" : left == after.files() ? "as after" : "in between"];
            if (seen.contains(left))
                continue;
            seen << left;
            checkWithCommands(game);
            const auto rooms = game.rooms();
            QVERIFY(rooms.keys() == oldRooms.keys() || rooms.keys() == newRooms.keys());
            for (auto room = rooms.begin(); room != rooms.end(); ++room)
                QVERIFY2(oldRooms.contains(room.key(), *room) || newRooms.contains(room.key(), *room),
                         room.key().c_str());
            reopen(game);
            QVERIFY(!allOrNothing || game.ownFiles() == before.files() || game.ownFiles() == after.files());
        }
        QVERIFY(seen.contains(before.files()) && seen.contains(after.files()));
        states_ += seen.size();
    }

    /// Where the hall has both of its names.
    static void killWhileMovingTheHall(const KilledGame& game) {
        for (int moment = 1;; ++moment) {
            const KilledGame trial;
            QVERIFY(make(trial, moving("hall.jwl", "lobby.jwl"), false, moment) != 0);
            if (trial.read("game.jwp").contains("path=\"lobby.jwl\"")) {
                make(game, moving("hall.jwl", "lobby.jwl"), false, moment);
                return;
            }
        }
    }

    std::map<QString, int> left_;
    qsizetype states_ = 0;

private slots:
    void cleanupTestCase() {
        qInfo("Kills left the files %d times as before, %d in between and %d as after, in %lld states",
              left_["as before"], left_["in between"], left_["as after"], states_);
    }

    void aMoveIsWholeAtEveryMomentAndThenAllOrNothing_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("a level, renamed") << "hall.jwl"
                                          << "lobby.jwl";
        QTest::newRow("a level, into a new folder") << "hall.jwl"
                                                    << "deep/down/hall.jwl";
        QTest::newRow("the start") << "yard.jwl"
                                   << "rooms/yard.jwl";
        QTest::newRow("a picture") << "art/hero.png"
                                   << "me.png";
        QTest::newRow("an atlas") << "art/all.atlas"
                                  << "rooms/all.atlas";
        QTest::newRow("a prefab") << "prefabs/tree.jwl"
                                  << "oak.jwl";
        QTest::newRow("a sound") << "blip.wav"
                                 << "art/blip.wav";
    }
    void aMoveIsWholeAtEveryMomentAndThenAllOrNothing() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        for (const bool undone : {false, true})
            killAtEveryMoment(moving(from, to), undone, true);
    }

    void doorsAreJoined() {
        for (const bool undone : {false, true})
            killAtEveryMoment(joinDoors, undone, false);
    }

    void aMaterialIsShared() {
        for (const bool undone : {false, true})
            killAtEveryMoment(share, undone, false);
    }

    void aLevelIsAdded() {
        const auto add = [](OpenProject& project, const KilledGame& game) {
            return addNewLevel(project, game.path("rooms/cellar.jwl"));
        };
        for (const bool undone : {false, true})
            killAtEveryMoment(add, undone, false);
    }

    void aLevelIsRemoved() {
        for (const bool undone : {false, true})
            killAtEveryMoment([](OpenProject& project, const KilledGame&) { return removeLevel(project, 3); }, undone,
                              false);
    }

    void workOnEitherNameOfAHalfMovedLevelIsKept() {
        for (const char* name : {"hall.jwl", "lobby.jwl"}) {
            const KilledGame game;
            killWhileMovingTheHall(game);
            game.put(name, game.read(name).replace("coin\" x=\"2", "coin\" x=\"3").replace("coin' x='2", "coin' x='3"));
            const KilledGame::Files worked = game.files();
            reopen(game);
            QCOMPARE(game.files(), worked);
            const Printed checked = game.run({"check", "game.jwp"});
            QVERIFY((checked.out + checked.err).contains("[unfinished-move]"));
            QVERIFY(game.edit([&](OpenProject& it) { return moving("blip.wav", "b.wav")(it, game); }) != 0);

            QFile::remove(game.path("hall.jwl"));
            reopen(game);
            QCOMPARE(game.read("lobby.jwl"), worked["lobby.jwl"]);
            QVERIFY(!game.read("game.jwp").contains("moving") && !game.read("yard.jwl").contains("hall.jwl"));
        }
    }

    void aStrangersNoteMakesAndRemovesNothing() {
        const Workspace outside;
        outside.put("blip.wav", steadyWav(0.01, 0.5));
        const QByteArray far = outside.path("blip.wav").toUtf8();
        for (const QByteArray& note :
             QByteArrayList{"moving='blip.wav' moving-to='new.wav'", "moving='blip.wav' moving-to='blip.wav'",
                            "moving='" + far + "' moving-to='blip.wav'", "moving='blip.wav' moving-to='" + far + "'"}) {
            const KilledGame game;
            const KilledGame::Files before = game.files();
            game.put("game.jwp", game.read("game.jwp").replace("<project ", "<project " + note + ' '));
            reopen(game);
            QCOMPARE(game.files(), before);
            QVERIFY(QFile::exists(far));
        }
    }

    void aMovedFileKeepsItsPermissions() {
        const KilledGame game;
        QFile::setPermissions(game.path("blip.wav"), QFile::ReadOwner | QFile::ExeOwner);
        const QFile::Permissions permissions = QFile::permissions(game.path("blip.wav"));
        QCOMPARE(make(game, moving("blip.wav", "art/blip.wav"), false), 0);
        QCOMPARE(QFile::permissions(game.path("art/blip.wav")), permissions);
    }
};
JW_TEST(KilledProjectTest)

} // namespace jw::test

#include "killed_project_test.moc"
