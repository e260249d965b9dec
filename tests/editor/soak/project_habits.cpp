#include "editor/canvas/canvas.h"
#include "editor/document/open_project.h"
#include "editor/formats/level_files.h"
#include "editor/panels/project/project_panel.h"
#include "editor/panels/project/world_map.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/xml/project_xml.h"
#include "tests/editor/soak/panel_use.h"

#include <QApplication>
#include <QDirIterator>
#include <QInputDialog>
#include <QMouseEvent>
#include <QtTest/qtest_widgets.h>

namespace jw::test {
namespace {

QString inGame(Soak& s, const QString& name) { return s.w.filePath("game/" + name); }
OpenProject& projectOf(Soak& s) { return s.w.workbench().project(); }

/// Three rooms, whose doors lie within a few steps of their players.
void writeSoakProject(Soak& s) {
    const auto putRoom = [&s](const QString& name, const QByteArray& objects) {
        putFile(inGame(s, name), "<level version='2' bottom='-4'><player id='hero' y='0.4'/><terrain id='floor' x='-6' "
                                 "materials='rock'><row cells='1*14'/></terrain>" +
                                     objects + "</level>");
    };
    putFile(inGame(s, "game.jwp"),
            "<project name='Soak' icon='art/a.png'><level path='hall.jwl'/><level path='rooms/tower.jwl'/>"
            "<level path='yard.jwl'/><player id='p' run-speed='7'/><sprite id='skin' on='p' image='art/a.png'/>"
            "<tileset id='set' image='art/a.png' tile-width='8' tile-height='8' columns='2'/><material id='rock'/>"
            "<look for='key' image='art/a.png'/></project>");
    putRoom("hall.jwl", "<door id='up' x='1.5' y='1' height='2' to='rooms/tower.jwl' at='down'/>"
                        "<door id='out' x='-4' y='1' height='2'/><instance id='i' y='4' prefab='prefabs/tree.jwl'/>");
    putRoom("rooms/tower.jwl",
            "<door id='down' x='-1' y='1' height='2' to='../hall.jwl' at='up'/><key id='k' x='1' y='0.5'/>"
            "<gate id='g' x='3' y='1.5' height='3' key='gold'/><goal x='5' y='0.5' next='../yard.jwl'/>"
            "<logic id='t' type='timer' y='4' seconds='0.5'><wire target='b' action='switch-off'/></logic>"
            "<box id='b' x='-4' y='2'/>");
    putRoom("yard.jwl", "<pickup x='1' y='0.5' gives='dash'/><goal x='5' y='0.5'/><material id='ice' grip='0.1'/>");
    putFile(inGame(s, "prefabs/tree.jwl"), "<level><sprite id='s' image='../art/a.png'/></level>");
    putFile(inGame(s, "art/a.png"), contentsOf(s.w.filePath("a.png")));
}

/// It starts afresh once it has grown large, or has lost its rooms.
const ProjectFile& soakProject(Soak& s) {
    s.showCanvas();
    const ProjectFile* open = projectOf(s).file();
    if (open && (open->project.levels.size() < 2 || open->project.levels.size() > 6))
        removeSoakProject(s);
    if (!projectOf(s).file()) {
        if (!QFile::exists(inGame(s, "game.jwp")))
            writeSoakProject(s);
        s.w.workbench().open(inGame(s, "game.jwp"));
        s.count("projects opened", projectOf(s).file() ? 1 : 0);
    }
    if (!projectOf(s).file())
        qFatal("The project does not open any more");
    return *projectOf(s).file();
}

QMap<QString, QByteArray> filesOfGame(Soak& s) {
    QMap<QString, QByteArray> files;
    for (QDirIterator it(inGame(s, {}), QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        files.insert(path, contentsOf(path));
    }
    return files;
}

/// How often the project and the levels in its folder name a file that is not there.
int brokenPaths(Soak& s) {
    const ProjectFile& file = *projectOf(s).file();
    int broken = 0;
    const auto count = [&broken](const std::string& path) { broken += editorFiles().exists(path) ? 0 : 1; };
    const auto countIn = [&](const Level& level, const std::string& folder) {
        for (const Handle handle : level.handles())
            forEachFile(level[handle], [&](const std::string& it) { count(editorFiles().resolvePath(folder, it)); });
    };
    std::ranges::for_each(listedFiles(file, editorFiles()), count);
    countIn(file.project.shared, file.folder());
    for (const QString& path : filesOfGame(s).keys()) {
        if (path.endsWith(".jwl"))
            countIn(levelFromFile(path), folderOf(path.toStdString()));
    }
    return broken;
}

/// Counts the deed if `act` changes the project's files, which must then say what the window shows.
void countWrite(Soak& s, std::string_view deed, const std::function<void()>& act) {
    const QMap<QString, QByteArray> before = filesOfGame(s);
    act();
    s.count(deed, filesOfGame(s) != before ? 1 : 0);
    const ProjectFile& shown = *projectOf(s).file();
    const Result<ProjectFile> stored = loadProject(shown.path, editorFiles());
    QVERIFY(stored);
    QCOMPARE(writeProject(stored->project), writeProject(shown.project));
}

QString someRoom(Soak& s) {
    const std::vector<std::string> rooms = listedFiles(soakProject(s), editorFiles());
    return rooms.empty() ? inGame(s, "game.jwp") : toQt(s.random.pick(rooms));
}

void chooseInProject(Soak& s, const QString& path) {
    auto& panel = *shownPanel(s, "project").findChild<ProjectPanel*>();
    passTime(std::chrono::milliseconds(200));
    panel.choose(path);
    panel.takeFocus();
}

void triggerWithName(Soak& s, const QString& action) {
    if (!s.w.action(action).isEnabled())
        return;
    const QString folder = s.random.pick(std::array{"", "", "rooms/", "deep/down/"});
    s.w.onDialog([name = folder + QString("n%1").arg(s.random.integer(1, 12))](QWidget& dialog) {
        qobject_cast<QInputDialog*>(&dialog)->setTextValue(name);
        qobject_cast<QInputDialog*>(&dialog)->accept();
    });
    s.trigger(action);
}

/// The other habits then work in it.
void enterRoom(Soak& s) { s.w.workbench().open(someRoom(s)); }

void editTheList(Soak& s) {
    chooseInProject(s, someRoom(s));
    countWrite(s, "lists edited", [&] {
        s.trigger(s.random.pick(std::array{"project.setStart", "project.setStart", "project.earlier", "project.earlier",
                                           "project.later", "project.later", "project.remove"}));
    });
}

void addRoom(Soak& s) {
    soakProject(s);
    countWrite(s, "rooms added", [&] { triggerWithName(s, "project.newLevel"); });
}

void moveSomeFile(Soak& s) {
    soakProject(s);
    QStringList files = filesOfGame(s).keys();
    files.removeAll(inGame(s, "game.jwp"));
    chooseInProject(s, s.random.pick(files));
    const int broken = brokenPaths(s);
    const qsizetype count = filesOfGame(s).size();
    countWrite(s, "files moved", [&] { triggerWithName(s, "project.rename"); });
    QVERIFY(brokenPaths(s) <= broken);
    QCOMPARE(filesOfGame(s).size(), count);
}

void shareSomething(Soak& s) {
    enterRoom(s);
    Document& room = s.w.document();
    const Handle player = room.level().player();
    if (player == Handle::None)
        return;
    const double speed = s.random.integer(40, 90) / 10.0;
    room.edit("Speed", [&](EditBuilder& edit) { edit.change(player).as<Player>()->runSpeed = speed; });
    Handles chosen = room.level().ofKind(Kind::Terrain);
    chosen.push_back(player);
    room.select(chosen);
    if (s.random.chance(0.25))
        s.trigger("project.useShared");
    else
        countWrite(s, "things shared", [&] { s.trigger("project.share"); });
}

void dragOnMap(Soak& s, bool fromDoor) {
    soakProject(s);
    s.trigger("project.map");
    auto* map = s.w.find<WorldMap>("worldMap");
    const std::vector<Room>& rooms = map->world().rooms;
    s.await("the world map", [&] {
        return rooms.size() == projectOf(s).game().levels.size() &&
               std::ranges::all_of(rooms, [](const Room& room) { return room.card.read; });
    });
    map->fit();
    Points doors;
    Points middles;
    for (const Room& room : rooms) {
        middles.push_back(room.bounds().centre());
        for (const Handle exit : room.card.exits.ofKind(Kind::Zone)) {
            if (isZoneOf(&room.card.exits[exit], ZoneType::Door))
                doors.push_back(room.positionOf(exit));
        }
    }
    if (doors.empty())
        return;
    const auto someOf = [&](const Points& points) {
        const Vec2 screen = map->view().toScreen(s.random.pick(points));
        return QPointF(screen.x, screen.y).toPoint();
    };
    const QPoint from = someOf(fromDoor ? doors : middles);
    const QPoint to = someOf(s.random.chance(0.5) ? doors : middles) + QPoint(0, fromDoor ? 0 : 20);
    const Project before = projectOf(s).file()->project;
    const QMap<QString, QByteArray> files = filesOfGame(s);
    QTest::mousePress(map, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, map->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(map, &move);
    QTest::mouseRelease(map, Qt::LeftButton, {}, to);
    if (filesOfGame(s) != files)
        s.count(projectOf(s).file()->project == before ? "doors joined" : "rooms arranged");
}

void joinDoors(Soak& s) { dragOnMap(s, true); }
void arrangeRooms(Soak& s) { dragOnMap(s, false); }

void undoInProject(Soak& s) {
    if (soakProject(s); projectOf(s).undoLabel().isEmpty())
        moveSomeFile(s);
    chooseInProject(s, someRoom(s));
    if (!projectOf(s).takesUndo())
        return;
    countWrite(s, "project steps undone", [&] { s.trigger("edit.undo"); });
    if (s.random.chance(0.5))
        s.trigger("edit.redo");
}

void changeFromOutside(Soak& s) {
    ProjectFile theirs = soakProject(s);
    theirs.project.ending = std::to_string(s.done["changes from outside"]);
    putFile(toQt(theirs.path), QByteArray::fromStdString(writeProject(theirs.project)));
    s.await("the changed project", [&] { return projectOf(s).file()->project.ending == theirs.project.ending; });
    s.count("changes from outside");
}

void playTheGame(Soak& s) {
    soakProject(s);
    if (s.trigger("play.project"))
        holdSoakKeys(s, Qt::Key_Right, 30);
}

void closeSoakProject(Soak& s) {
    for (Document* document : s.w.workbench().documents()) {
        if (document->path().startsWith(inGame(s, {}))) {
            s.walker.comeBackTo(*document);
            closeSoakTab(s);
        }
    }
    s.trigger("file.closeProject");
    QVERIFY(!projectOf(s).file());
}

} // namespace

std::vector<Habit> projectHabits() {
    return {{2, enterRoom},      {3, editTheList},       {1, addRoom},         {4, moveSomeFile},
            {3, shareSomething}, {4, joinDoors},         {2, arrangeRooms},    {2, undoInProject},
            {2, playTheGame},    {1, changeFromOutside}, {1, closeSoakProject}};
}

void removeSoakProject(Soak& soak) {
    closeSoakProject(soak);
    QDir(inGame(soak, {})).removeRecursively();
}

} // namespace jw::test
