/// Painting on a map of 1,000 by 1,000 cells, in the real window.

#include "editor/canvas/canvas.h"
#include "editor/playtest/prove/prover.h"
#include "game/level/tiles/cell_grid.h"
#include "game/replay/trail.h"
#include "game/sim/simulation.h"
#include "game/xml/level_xml.h"
#include "tests/bench/support/bench.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QProcess>

namespace jw::bench {
namespace {

constexpr int courseLength = 90;

/// A course with gaps along the top, over rock in which there are caves of every size.
Level paintedMap(int columns, int rows) {
    RowBuilder cells;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double cave =
                std::sin(column * 0.21 + 2 * std::sin(row * 0.13)) * std::sin(row * 0.27 + column * 0.05);
            if (row == 0 ? column % 8 < 6 : row > 1 && (row < 4 || cave < 0.3))
                cells.add({column, row, 1, {1}});
        }
    }
    Level level;
    level.add(Object::make("rock", {}, Material{}));
    level.add(Object::make("ground", {}, Terrain{.materials = {"rock"}, .rows = cells.finish()}));
    level.add(Object::make("hero", {1, 0.4}, Player{}));
    level.add(Object::make("exit", {courseLength, 0.5}, Zone{}));
    return level;
}

struct StrokeTimes {
    double step = 0;
    double frame = 0;
};

void showCaves(test::WindowDriver& app, Vec2 centre) {
    app.canvas().setView(centre, 32);
    app.canvas().useTool("tool.paint");
    app.settle();
}

StrokeTimes timeStroke(int side) {
    test::WindowDriver app(paintedMap(side, side));
    app.workbench().findChild<Prover*>()->setLive(false);
    const Vec2 centre{side / 2.0, -side / 2.0};
    showCaves(app, centre);
    int count = 0;
    StrokeTimes times;
    times.frame = timeMedian(61, [&] {
        app.canvas().setView(centre + Vec2{0.23, 0.1} * (++count % 8), 32);
        QApplication::processEvents();
    });
    // Only the steps that change a cell count.
    std::vector<double> steps;
    app.press(centre + Vec2{-9.5, 5.5});
    for (int i = 1; i < 200; ++i) {
        const int row = i / 20;
        const Vec2 at = centre + Vec2{(row % 2 == 0 ? i % 20 : 19 - i % 20) - 9.5, 5.5 - row};
        const ObjectPtr before = app.level().share(app.level().handleOf("ground"));
        const double time = timeOnce([&] {
            app.moveTo(at);
            QApplication::processEvents();
        });
        if (*before != *app.level().find("ground"))
            steps.push_back(time);
    }
    app.release(centre);
    if (steps.size() < 10)
        qFatal("The stroke painted too little");
    times.step = median(steps);
    return times;
}

void measureBadge() {
    test::WindowDriver app(paintedMap(1000, 1000));
    Prover& prover = *app.workbench().findChild<Prover*>();
    const auto awaitBadge = [&] {
        while (prover.task() != Prover::Task::None || prover.status() == Prover::Status::Unchecked)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (!prover.winningRoute())
            qFatal("The badge has no route");
    };
    prover.setLive(false);
    prover.findRoute();
    awaitBadge();
    prover.dismiss();
    prover.setLive(true);
    const Recording route = recordingOf(prover.winningRoute()->input);
    const double replay = timeMedian(9, [&] {
        if (!computeTrail(app.level(), route))
            qFatal("The route did not replay");
    });
    double x = 490.5;
    std::vector<double> times;
    for (int round = 0; round < 9; ++round) {
        const quint64 before = app.document().revision();
        showCaves(app, {x += 2, 0});
        app.press({x, 3.5});
        times.push_back(timeOnce([&] {
            app.release({x, 3.5});
            while (prover.status() != Prover::Status::Beatable)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }));
        awaitBadge();
        if (app.document().revision() == before)
            qFatal("The click painted nothing");
    }
    row("the badge after a stroke off the route, 1,000,000 cells", median(times),
        "a replay of the route from the level", replay, "ms", within(3));
}

double timeStart(const Level& level) {
    return timeMedian(9, [&] {
        Result<Simulation> simulation = Simulation::create(level);
        for (int tick = 0; tick < 60; ++tick)
            simulation->tick(Buttons(Button::Right));
    });
}

/// A whole run of the program, as the other rows of ten times the size are measured.
double timeCommand(const Level& level) {
    const QTemporaryDir folder;
    test::putFile(folder.filePath("map.jwl"), QByteArray::fromStdString(writeLevel(level)));
    return timeMedian(9, [&] {
        QProcess program;
        program.start(test::programPath(), {"simulate", folder.filePath("map.jwl"), "--input", "right*60"});
        if (!program.waitForFinished(-1) || program.exitCode() != 0)
            qFatal("The map did not play");
    });
}

} // namespace
} // namespace jw::bench

int main(int argc, char** argv) {
    using namespace jw::bench;
    const QApplication application(argc, argv);
    const StrokeTimes small = timeStroke(100);
    const StrokeTimes large = timeStroke(1000);
    row("a step of a stroke with its repaint, 1,000,000 cells", large.step, "a close-in frame", large.frame, "ms",
        within(2));
    row("the same", large.step, "10,000 cells", small.step, "ms", within(1.5));
    measureBadge();
    const jw::Level whole = paintedMap(1000, 1000);
    const jw::Level tenth = paintedMap(316, 316);
    row("start and 60 ticks, 1,000,000 cells", timeCommand(whole), "100,000", timeCommand(tenth), "ms", within(12));
    row("the same with the level in memory", timeStart(whole), "100,000", timeStart(tenth), "ms", within(12));
}
