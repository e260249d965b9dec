#include "game/base/tasks.h"
#include "game/solver/survey/survey.h"
#include "game/xml/level_xml.h"
#include "tests/bench/support/bench.h"
#include "tests/bench/support/memory.h"
#include "tests/bench/support/released.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/crate_puzzles.h"
#include "tests/game/solver/levels.h"
#include "tests/game/solver/worlds.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>

namespace jw::bench {
namespace {

constexpr double courseSeconds = 10;

struct Timed {
    Solution solution;
    double milliseconds = 0;
};

Timed timedRoute(const Level& level, const RouteOptions& options = {{courseSeconds}}) {
    Timed timed;
    timed.milliseconds = timeOnce([&] { timed.solution = std::move(*findRoute(level, options)); });
    return timed;
}

/// No search can take less than one replay of the route that it finds.
double replayMilliseconds(const Level& level, const Solution& solution) {
    const Recording route = recordingOf(solution.input);
    return timeMedian(3, [&] { static_cast<void>(computeTrail(level, route)); });
}

void solvableRows(const std::string& name, int courses, int crates, double allowed, double replaysAllowed) {
    std::vector<double> times;
    std::vector<double> replays;
    int found = 0;
    for (int seed = 0; seed < courses; ++seed) {
        const Level level = test::makeCourse(static_cast<std::uint64_t>(seed), {.crates = crates});
        const Timed timed = timedRoute(level);
        times.push_back(timed.milliseconds);
        found += timed.solution.found() ? 1 : 0;
        if (!timed.solution.found())
            std::cerr << name << ' ' << seed << ": " << searchEndName(timed.solution.end) << '\n';
        replays.push_back(replayMilliseconds(level, timed.solution));
    }
    countRow("routes found on " + std::to_string(courses) + ' ' + name, 100.0 * found / courses, "%", 99);
    row("median route on " + name, median(times), "allowed", allowed, "ms", within(1));
    row("median route on " + name, median(times), "one replay of it", median(replays), "ms", within(replaysAllowed));
}

void brokenRow(int courses) {
    int refused = 0;
    for (int seed = 0; seed < courses; ++seed) {
        const Level level = test::makeCourse(static_cast<std::uint64_t>(seed), {.broken = true});
        refused += timedRoute(level, {{0.5}}).solution.found() ? 0 : 1;
    }
    countRow("no route claimed on " + std::to_string(courses) + " broken courses, 0.5 s each",
             100.0 * refused / courses, "%", 100);
}

/// Moves one ledge or mover by up to 0.3 m each way, and starts from the route of before.
void badgeRow(int courses) {
    std::vector<double> times;
    for (int seed = 0; seed < courses; ++seed) {
        test::Random random(static_cast<std::uint64_t>(seed));
        const Level level = test::makeCourse(static_cast<std::uint64_t>(seed));
        const auto previous = std::make_shared<const Solution>(timedRoute(level).solution);
        const Handle moved =
            level.handles()[static_cast<std::size_t>(random.integer(2, static_cast<int>(level.size()) - 3))];
        const Level edited = test::withObjectMoved(level, moved, {random.real(-0.3, 0.3), random.real(-0.3, 0.3)});
        times.push_back(timedRoute(edited, {{courseSeconds}, previous}).milliseconds);
    }
    row("median badge after a small edit", median(times), "allowed", 200, "ms", within(1));
}

void longCourseRow(int courses) {
    std::vector<double> times;
    std::vector<double> replays;
    for (int seed = 0; seed < courses; ++seed) {
        const Level level = test::makeCourse(static_cast<std::uint64_t>(seed), {.laps = 10});
        const Timed timed = timedRoute(level, {{30}});
        times.push_back(timed.solution.found() ? timed.milliseconds : Bounds::infinity);
        replays.push_back(replayMilliseconds(level, timed.solution));
    }
    row("median route on a course ten times as long", median(times), "one replay of it", median(replays), "ms",
        within(7));
}

/// Both are whole runs of `solve`, in turns. One that finds no route counts with its time limit.
void stackRow(int puzzles) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("stack.jwl");
    const std::array programs{test::programPath(), releasedProgram()};
    std::array<std::vector<double>, 2> times;
    int found = 0;
    for (int seed = 0; seed < puzzles; ++seed) {
        test::putFile(path,
                      QByteArray::fromStdString(writeLevel(test::makeStackPuzzle(static_cast<std::uint64_t>(seed)))));
        for (std::size_t side = 0; side < 2; ++side) {
            QProcess process;
            times[side].push_back(timeOnce([&] {
                process.start(programs[side], {"solve", path, "--time-limit", "5"});
                process.waitForFinished(-1);
            }));
            if (process.error() != QProcess::UnknownError || process.exitCode() > 1)
                qFatal("This failed: %s", qPrintable(programs[side]));
            found += side == 0 && process.exitCode() == 0 ? 1 : 0;
        }
    }
    countRow("routes found on " + std::to_string(puzzles) + " levels that need two crates stacked",
             100.0 * found / puzzles, "%", 100);
    row("median `solve` of those", median(times[0]), "the released program", median(times[1]), "ms", faster(5));
}

/// A course for each room, with a door back at its start. Alone, each has a goal in place of its door onwards.
void projectRow(int rooms) {
    test::World world;
    const auto nameOf = [](int room) { return "room" + QString::number(room); };
    double alone = 0;
    for (int room = 0; room < rooms; ++room) {
        Level level = test::makeCourse(static_cast<std::uint64_t>(room));
        alone += timedRoute(level).milliseconds;
        EditBuilder edit(level);
        if (room > 0)
            edit.add(Object::make(
                "back", {0.5, 0.5},
                Zone{.type = ZoneType::Door, .to = nameOf(room - 1).toStdString() + ".jwl", .at = "goal"}));
        if (room + 1 < rooms)
            *edit.change(level.handleOf("goal")).as<Zone>() = {
                .type = ZoneType::Door, .to = nameOf(room + 1).toStdString() + ".jwl", .at = "back"};
        level.apply(edit.finish());
        world.addRoom(nameOf(room), level);
    }
    const GameSource game = world.game();
    bool whole = false;
    const double together = timeOnce([&] {
        const GameProof proof = *proveGame(game);
        whole = proof.found() && proof.explored == SearchEnd::Finished;
    });
    row("a project of " + std::to_string(rooms) + " rooms", whole ? together : Bounds::infinity,
        "its rooms, each alone", alone, "ms", within(3));
}

Level hopelessCourse() { return test::makeCourse(1, {.crates = 30, .broken = true}); }

Level hopelessCourseOf100000() { return test::withBoxesOverhead(hopelessCourse(), 100'000); }

double slowestCancel(const std::vector<int>& delays, const BackgroundTask::Work& work) {
    double slowest = 0;
    for (const int delay : delays) {
        BackgroundTask search(work);
        std::this_thread::sleep_for(std::chrono::milliseconds(delay));
        slowest = std::max(slowest, timeOnce([&] {
                               search.cancel();
                               search.wait();
                           }));
    }
    return slowest;
}

/// In the large level the cancels fall on each step: checking, building, the map, the other threads' worlds, moves.
void cancelRows() {
    Level level = hopelessCourse();
    const auto route = [&](const Cancelled& stop) { static_cast<void>(findRoute(level, {}, stop)); };
    const auto survey = [&](const Cancelled& stop) { static_cast<void>(surveyLevel(level, {}, stop)); };
    row("slowest of four cancels", slowestCancel({5, 50, 300, 1000}, route), "allowed", 100, "ms", within(1));
    level = hopelessCourseOf100000();
    const std::vector<int> delays{1, 20, 50, 80, 120, 160, 200, 250, 300, 400, 500, 650, 800, 1000, 1500, 2000};
    row("slowest of 16 cancels, 100,000 objects", slowestCancel(delays, route), "allowed", 100, "ms", within(1));
    row("slowest of four cancels of a survey, 100,000 objects", slowestCancel({100, 300, 700, 1500}, survey), "allowed",
        100, "ms", within(1));
}

void memoryRows() {
    const auto measure = [](const std::string& name, const Level& level, std::size_t megabytes, bool surveys) {
        const SearchLimits limits{courseSeconds, megabytes << 20};
        SearchEnd end = SearchEnd::Cancelled;
        const double peak =
            peakGrowth([&] { end = surveys ? surveyLevel(level, {limits})->end : findRoute(level, {limits})->end; });
        row("peak resident memory of " + name + ", " + std::string(searchEndName(end)), peak, "its limit",
            static_cast<double>(megabytes), "MB", within(1));
    };
    measure("a search", hopelessCourse(), 6, false);
    measure("a survey", hopelessCourse(), 16, true);
    const Level vast = hopelessCourseOf100000();
    measure("a search in 100,000 objects", vast, 64, false);
    measure("a search in 100,000 objects", vast, 256, false);
}

void releasedLevelRows() {
    const std::array programs{test::programPath(), releasedProgram()};
    const QTemporaryDir folder;
    for (const QString& path : test::releasedLevelPaths()) {
        const Level level = test::withoutRuns(test::levelFromFile(path));
        SearchEnd end = SearchEnd::Cancelled;
        const double taken = timeOnce([&] { end = surveyLevel(level)->end; });
        row("survey of " + QFileInfo(path).baseName().toStdString() + ", " + std::string(searchEndName(end)), taken,
            "allowed", 10'000, "ms", within(1));
        // The released program knows nothing of sounds.
        EditBuilder silent(level);
        for (const Handle sound : level.ofKind(Kind::Sound))
            silent.remove(sound);
        Level plain = level;
        plain.apply(silent.finish());
        const QString file = folder.filePath("level.jwl");
        test::putFile(file, QByteArray::fromStdString(writeLevel(plain)));
        std::array<double, 2> times{};
        for (std::size_t side = 0; side < 2; ++side) {
            QProcess process;
            times[side] = timeOnce([&] {
                process.start(programs[side], {"solve", file, "--survey"});
                process.waitForFinished(-1);
            });
            if (process.exitCode() != 0)
                qFatal("%s cannot survey %s.", qPrintable(programs[side]), qPrintable(path));
        }
        row("`solve --survey` of it, with soft locks", times[0], "the released program", times[1], "ms", within(3));
    }
}

} // namespace
} // namespace jw::bench

/// JW_CASES sets the number of courses. An argument picks one group of rows.
int main(int count, char** arguments) {
    namespace bench = jw::bench;
    const QCoreApplication application(count, arguments);
    const int courses = jw::test::caseCount(100);
    const auto wants = [&](std::string_view group) { return count < 2 || arguments[1] == group; };
    if (wants("courses"))
        bench::solvableRows("courses", courses, 0, 500, 5);
    if (wants("long"))
        bench::longCourseRow(1 + courses / 12);
    if (wants("stack"))
        bench::stackRow(2 + courses / 10);
    if (wants("project"))
        bench::projectRow(50);
    if (wants("crates"))
        bench::solvableRows("courses with 30 crates", courses, 30, 2000, 50);
    if (wants("broken"))
        bench::brokenRow(courses);
    if (wants("badge"))
        bench::badgeRow(courses);
    if (wants("cancel"))
        bench::cancelRows();
    if (wants("memory"))
        bench::memoryRows();
    if (wants("survey"))
        bench::releasedLevelRows();
}
