#include "game/base/tasks.h"
#include "game/solver/survey/survey.h"
#include "tests/bench/support/bench.h"
#include "tests/bench/support/memory.h"
#include "tests/game/solver/course.h"
#include "tests/game/solver/levels.h"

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

void solvableRows(const std::string& name, int courses, int crates, double allowed) {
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
    row("median route on " + name, median(times), "one replay of it", median(replays), "ms", within(50));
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

/// A long course also has ten times the movers, so its ticks may cost more. The second row shows how much of the
/// first is the simulation's own.
void longCourseRows(int courses) {
    std::array<std::vector<double>, 2> searches;
    std::array<std::vector<double>, 2> replays;
    for (int seed = 0; seed < courses; ++seed) {
        for (std::size_t side = 0; side < 2; ++side) {
            const Level level = test::makeCourse(static_cast<std::uint64_t>(seed), {.laps = side == 0 ? 1 : 10});
            const Timed timed = timedRoute(level, {{30}});
            searches[side].push_back(timed.solution.found() ? timed.milliseconds : Bounds::infinity);
            replays[side].push_back(timed.milliseconds / replayMilliseconds(level, timed.solution));
        }
    }
    row("median route on a course ten times as long", median(searches[1]), "100 m", median(searches[0]), "ms",
        within(20));
    row("the same, counted in replays of its own route", median(replays[1]), "100 m", median(replays[0]), "replays",
        within(2));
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

void campaignRows() {
    for (const QString& path : test::campaignPaths()) {
        const Level level = test::withoutRuns(test::levelFromFile(path));
        SearchEnd end = SearchEnd::Cancelled;
        const double taken = timeOnce([&] { end = surveyLevel(level)->end; });
        row("survey of " + QFileInfo(path).baseName().toStdString() + ", " + std::string(searchEndName(end)), taken,
            "allowed", 10'000, "ms", within(1));
    }
}

} // namespace
} // namespace jw::bench

/// JW_CASES sets the number of courses. An argument picks one group of rows.
int main(int count, char** arguments) {
    namespace bench = jw::bench;
    const int courses = jw::test::caseCount(100);
    const auto wants = [&](std::string_view group) { return count < 2 || arguments[1] == group; };
    if (wants("courses"))
        bench::solvableRows("courses", courses, 0, 500);
    if (wants("long"))
        bench::longCourseRows(1 + courses / 25);
    if (wants("crates"))
        bench::solvableRows("courses with 30 crates", courses, 30, 2000);
    if (wants("broken"))
        bench::brokenRow(courses);
    if (wants("badge"))
        bench::badgeRow(courses);
    if (wants("cancel"))
        bench::cancelRows();
    if (wants("memory"))
        bench::memoryRows();
    if (wants("survey"))
        bench::campaignRows();
}
