// Whole runs of the program on large files, beside Tiled and beside itself on files a tenth of the size.
#include "editor/formats/level_files.h"
#include "tests/bench/support/bench.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <utility>

namespace jw::bench {
namespace {

struct Cost {
    double milliseconds = 0;
    double megabytes = 0;
};

using Measure = Cost (*)(const QStringList& command);

/// The median costs of two commands, which take turns so that a change in the machine's speed falls on both.
std::array<Cost, 2> sideBySide(Measure measure, int runs, const std::array<QStringList, 2>& commands) {
    std::array<std::vector<double>, 2> times;
    std::array<std::vector<double>, 2> sizes;
    for (int run = 0; run < 2 * runs; ++run) {
        const Cost cost = measure(commands[run % 2]);
        times[run % 2].push_back(cost.milliseconds);
        sizes[run % 2].push_back(cost.megabytes);
    }
    return {Cost{median(times[0]), median(sizes[0])}, Cost{median(times[1]), median(sizes[1])}};
}

Cost commandCost(const QStringList& command) {
    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    const double time = timeOnce([&] {
        process.start("env", QStringList{"QT_QPA_PLATFORM=offscreen", "time", "-o", "peak", "-f", "%M"} + command);
        process.waitForFinished(-1);
    });
    if (process.exitCode() != 0)
        qFatal("This failed: %s", qPrintable(command.join(' ')));
    return {time, test::contentsOf("peak").trimmed().toDouble() / 1024};
}

/// Until its window is shown and the program has stopped working, for want of a sign from inside Tiled
/// that it has drawn. Both programs are measured alike.
Cost windowCost(const QStringList& command) {
    const QTemporaryDir home;
    // Tiled must look nothing up.
    test::putFile(home.filePath("mapeditor.org/tiled.conf"), "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    QElapsedTimer clock;
    clock.start();
    process.start("env", QStringList{"XDG_CONFIG_HOME=" + home.path(), "XDG_DATA_HOME=" + home.path()} + command);
    const QString folder = "/proc/" + QString::number(process.processId());
    const auto isShown = [&process] {
        QProcess search;
        search.start("xdotool", {"search", "--onlyvisible", "--pid", QString::number(process.processId())});
        return search.waitForFinished() && search.exitCode() == 0;
    };
    const auto workDone = [&folder] {
        return test::contentsOf(folder + "/schedstat").split(' ').first().toDouble() / 1e6;
    };
    double busyUntil = 0;
    for (double work = 0; static_cast<double>(clock.elapsed()) < busyUntil + 1000 || !isShown();) {
        if (clock.hasExpired(120'000))
            qFatal("This showed no window: %s", qPrintable(command.join(' ')));
        QThread::msleep(10);
        if (const double now = workDone(); now - std::exchange(work, now) > 3)
            busyUntil = static_cast<double>(clock.elapsed());
    }
    const QByteArray status = test::contentsOf(folder + "/status");
    process.kill();
    process.waitForFinished();
    return Cost{busyUntil, status.mid(status.indexOf("VmHWM:") + 6).simplified().split(' ').first().toDouble() / 1024};
}

void writeRectangles(int count, const QString& name) {
    QByteArray level = "<level version=\"1\">\n";
    QByteArray map = "<map version=\"1.8\" orientation=\"orthogonal\" width=\"10\" height=\"10\" tilewidth=\"32\" "
                     "tileheight=\"32\">\n<objectgroup id=\"1\" name=\"ground\">\n";
    for (int i = 0; i < count; ++i) {
        level += QString("<box id=\"b%1\" x=\"%2\" y=\"%3\" width=\"1.5\" height=\"0.5\"/>\n")
                     .arg(i)
                     .arg(i % 400 * 2)
                     .arg(i / 400 * 2)
                     .toUtf8();
        map += QString("<object id=\"%1\" x=\"%2\" y=\"%3\" width=\"48\" height=\"16\"/>\n")
                   .arg(i + 1)
                   .arg(i % 400 * 64)
                   .arg(i / 400 * 64)
                   .toUtf8();
    }
    test::putFile(name + ".jwl", level + "</level>\n");
    test::putFile(name + ".tmx", map + "</objectgroup>\n</map>\n");
}

void besideTiled(const QString& program) {
    const auto converting = sideBySide(commandCost, 9,
                                       {QStringList{program, "convert", "large.jwl", "out.jwl"},
                                        QStringList{"tiled", "--export-map", "tmx", "large.tmx", "out.tmx"}});
    row("load and save 100,000 boxes", converting[0].milliseconds, "Tiled's command line", converting[1].milliseconds,
        "ms", faster(1.5));
    const QStringList tiled{"tiled", "--new-instance"};
    const auto [ours, theirs] =
        sideBySide(windowCost, 5, {QStringList{program, "large.jwl"}, tiled + QStringList{"large.tmx"}});
    row("start, and open that level until it is drawn", ours.milliseconds, "Tiled's window", theirs.milliseconds, "ms",
        faster(4));
    row("its peak memory", ours.megabytes, "Tiled's window", theirs.megabytes, "MB", within(0.5));
    const auto starting = sideBySide(windowCost, 5, {QStringList{program}, tiled});
    row("start to the first drawn canvas", starting[0].milliseconds, "Tiled's window", starting[1].milliseconds, "ms",
        within(1));
}

/// Caves of 1,000 by 1,000 cells, whose rock has several pictures, and slopes here and there.
void writeCaves() {
    constexpr int side = 1000;
    QImage sheet(64, 64, QImage::Format_RGB32);
    sheet.fill(0x7d6650);
    sheet.save("caves.png");
    test::Random random(1);
    QByteArray cells;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const double rock = std::sin(column * 0.11 + 2 * std::sin(row * 0.07)) + std::sin(row * 0.23);
            cells += QByteArray::number(rock < -0.2 ? 0 : rock < -0.15 ? 1 : random.integer(2, 16)) + ',';
        }
        cells += '\n';
    }
    test::putFile(
        "caves.tmx",
        "<map version='1.8' orientation='orthogonal' width='1000' height='1000' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='caves' tilewidth='16' tileheight='16' tilecount='16' columns='4'>"
        "<image source='caves.png' width='64' height='64'/><tile id='0'><objectgroup><object id='1'>"
        "<polygon points='0,16 16,0 16,16'/></object></objectgroup></tile></tileset>"
        "<layer id='1' name='Ground' width='1000' height='1000'><data encoding='csv'>\n" +
            cells.chopped(2) + "\n</data></layer></map>\n");
}

void cellsBesideTiled(const QString& program) {
    writeCaves();
    const auto converting = sideBySide(commandCost, 9,
                                       {QStringList{program, "convert", "caves.tmx", "caves.jwl"},
                                        QStringList{"tiled", "--export-map", "tmx", "caves.tmx", "out.tmx"}});
    row("import and save a map of 1,000 x 1,000 cells", converting[0].milliseconds, "Tiled's command line",
        converting[1].milliseconds, "ms", within(1));
    const auto [ours, theirs] = sideBySide(
        windowCost, 3, {QStringList{program, "caves.jwl"}, QStringList{"tiled", "--new-instance", "caves.tmx"}});
    row("peak memory with it open in the window", ours.megabytes, "Tiled's window", theirs.megabytes, "MB", within(1));
}

/// Each room is a copy of the first level of release 0.1.
void largeProject() {
    const QByteArray level = test::contentsOf(
        QDir(test::sourcePath("tests/game/replay/frozen")).entryInfoList({"*.jwl"}).first().filePath());
    QByteArray project = "<project version='1' name='Large'>\n<player run-speed='6'/><material id='rock'/>\n";
    QDir().mkpath("project");
    QDir().mkpath("alone");
    for (int room = 0; room < 200; ++room) {
        test::putFile(QString("project/room-%1.jwl").arg(room), level);
        project += QString("<level path='room-%1.jwl' x='%2' y='0'/>\n").arg(room).arg(room * 50).toUtf8();
    }
    test::putFile("project/large.jwp", project + "</project>\n");
    test::putFile("alone/room.jwl", level);
    const auto opening = [](const QString& file) {
        return timeMedian(99, [path = QDir().absoluteFilePath(file).toStdString()] {
            const Result<GameSource> game = openGame(path, editorFiles());
            if (!game || !game->load(game->start))
                qFatal("This does not open: %s", path.c_str());
        });
    };
    row("open a project of 200 levels at its start", opening("project/large.jwp"), "that level alone",
        opening("alone/room.jwl"), "ms", within(2));
}

void atTenTimesTheSize(const QString& program) {
    const auto scaling = [&program](const std::string& work, const QStringList& arguments) {
        const auto command = [&](const char* size) {
            return QStringList{program} + QStringList{arguments}.replaceInStrings("SIZE", size);
        };
        const auto [small, large] = sideBySide(commandCost, 3, {command("small"), command("large")});
        row(work + ", 100,000 boxes", large.milliseconds, "10,000", small.milliseconds, "ms", within(12));
        row(work + ", its memory", large.megabytes, "10,000", small.megabytes, "MB", within(12));
    };
    scaling("check", {"check", "SIZE.jwl"});
    for (const std::string key : {"level", "json", "rube", "tmx", "godot3", "godot4", "love", "svg"}) {
        const QString format = QString::fromStdString(key);
        scaling("convert to " + key, {"convert", "SIZE.jwl", "SIZE-out." + format, "--to", format});
    }
    scaling("import rube", {"convert", "SIZE-out.rube", "out.jwl"});
    scaling("import tmx", {"convert", "SIZE.tmx", "out.jwl"});
}

/// As an LDtk project and as a Tiled world: rooms of 40 by 25 cells in rows of 20, with ledges and 20 coins each.
void writeRooms(int count, const QString& name) {
    QByteArrayList cells;
    for (int cell = 0; cell < 1000; ++cell)
        cells << (cell / 40 % 4 == 0 && cell % 40 % 10 < 7 ? "1" : "0");
    QByteArrayList entities;
    QByteArray objects;
    for (int coin = 1; coin <= 20; ++coin) {
        entities << QString("{'__identifier': 'Coin', 'iid': 'c%1', 'px': [%2, 40], 'width': 16, 'height': 16}")
                        .arg(coin)
                        .arg(coin * 30)
                        .toUtf8();
        objects += QString("<object id='%1' type='coin' x='%2' y='40' width='16' height='16'/>")
                       .arg(coin)
                       .arg(coin * 30)
                       .toUtf8();
    }
    QByteArrayList levels;
    QByteArrayList maps;
    for (int room = 0; room < count; ++room) {
        const QString stem = name + '-' + QString::number(room);
        const auto placed = [&](const char* text) {
            return QString(text).arg(stem).arg(room % 20 * 640).arg(room / 20 * 400).toUtf8();
        };
        levels
            << placed(
                   "{'identifier': 'ldtk-%1', 'iid': '%1', 'worldX': %2, 'worldY': %3, 'pxWid': 640, 'pxHei': 400, ") +
                   "'layerInstances': [{'__type': 'Entities', 'layerDefUid': 2, 'entityInstances': [" +
                   entities.join(',') + "]}, {'__type': 'IntGrid', 'layerDefUid': 1, '__cWid': 40, 'intGridCsv': [" +
                   cells.join(',') + "]}]}";
        maps << placed("{'fileName': '%1.tmx', 'x': %2, 'y': %3}");
        test::putFile(stem + ".tmx",
                      "<map width='40' height='25' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' "
                      "tileheight='16'><image source='caves.png'/></tileset><layer name='Ground' width='40' "
                      "height='25'><data encoding='csv'>" +
                          cells.join(',') + "</data></layer><objectgroup>" + objects + "</objectgroup></map>");
    }
    test::putFile(
        name + ".ldtk",
        levels.join(',').prepend("{'jsonVersion': '1.5.3', 'defs': {}, 'levels': [").append("]}").replace('\'', '"'));
    test::putFile(name + ".world", maps.join(',').prepend("{'maps': [").append("]}").replace('\'', '"'));
}

/// Each run writes into a new folder, since files that are there already would be left as they are.
Cost projectCost(const QStringList& command) {
    const QTemporaryDir folder;
    return commandCost(command + QStringList{folder.filePath("game.jwp")});
}

void roomsAtTenTimesTheSize(const QString& program) {
    writeRooms(100, "few");
    writeRooms(1000, "many");
    for (const std::string ending : {"ldtk", "world"}) {
        const auto command = [&](const std::string& name) {
            return QStringList{program, "convert", QString::fromStdString(name) + '.' + ending.c_str()};
        };
        const auto [few, many] = sideBySide(projectCost, 3, {command("few"), command("many")});
        row("import " + ending + ", 1,000 rooms", many.milliseconds, "100", few.milliseconds, "ms", within(12));
        row("import " + ending + ", its memory", many.megabytes, "100", few.megabytes, "MB", within(12));
    }
}

} // namespace
} // namespace jw::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString program = jw::test::programPath();
    QDir::setCurrent(folder.path());
    const auto wants = [&](std::string_view group) { return argc < 2 || argv[1] == group; };
    if (wants("levels")) {
        jw::bench::writeRectangles(10'000, "small");
        jw::bench::writeRectangles(100'000, "large");
        jw::bench::besideTiled(program);
        jw::bench::cellsBesideTiled(program);
        jw::bench::atTenTimesTheSize(program);
    }
    if (wants("projects")) {
        jw::bench::largeProject();
        jw::bench::roomsAtTenTimesTheSize(program);
    }
}
