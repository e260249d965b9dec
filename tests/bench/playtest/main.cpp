#include "editor/canvas/canvas.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "editor/playtest/prove/prover.h"
#include "game/hosts/qt/play_view.h"
#include "game/xml/level_xml.h"
#include "tests/bench/support/bench.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QOpenGLWindow>
#include <QThread>

namespace jw {
namespace {

constexpr int repeats = 9;

void spinUntil(const std::function<bool()>& done) {
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Ledges four metres long with gaps of two between them, a goal on the last, and boxes overhead to make up the count.
Level ledgeCourse(int ledges, std::size_t objects) {
    Level level;
    level.add(Object::make("hero", {0, 0.4}, Player{}));
    for (int i = 0; i < ledges; ++i)
        level.add(makeBox("ledge" + std::to_string(i), BodyType::Static, {i * 6.0, -0.5}, {4, 1}));
    level.add(Object::make("exit", {(ledges - 1) * 6.0, 0.5}, Zone{}));
    for (int i = 0; level.size() < objects; ++i) {
        const int row = i / 200;
        level.add(makeBox("box" + std::to_string(i), BodyType::Static, {i % 200 * 1.5, 6 + row * 1.5}));
    }
    return level;
}

void nudgeLedge(Document& document, int round) {
    document.edit("Nudge", [&](EditBuilder& edit) {
        edit.change(document.level().handleOf("ledge3")).position.x += round % 2 == 0 ? 0.25 : -0.25;
    });
}

/// From the Play action until a picture of the running game has been swapped to the screen, each time after a Stop,
/// `prepare` and a moment's rest.
double timePlay(test::WindowDriver& app, const std::function<void()>& prepare) {
    const auto& run = *app.workbench().findChild<CurrentRun*>();
    const auto& playback = *app.workbench().findChild<Playback*>();
    app.trigger("play.start");
    const auto& window = dynamic_cast<QOpenGLWindow&>(*playback.view()->window());
    std::vector<double> times;
    for (int round = 0; round < repeats; ++round) {
        spinUntil([&] { return run.tick() > 10; });
        app.trigger("play.stop");
        prepare();
        QTest::qWait(300);
        const QObject listener;
        QElapsedTimer timer;
        std::optional<double> time;
        QObject::connect(&window, &QOpenGLWindow::frameSwapped, &listener, [&] {
            if (!time && run.isReady())
                time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        });
        timer.start();
        app.action("play.start").trigger();
        spinUntil([&] { return time.has_value(); });
        times.push_back(*time);
    }
    app.trigger("play.stop");
    return bench::median(times);
}

void secondPlay() {
    test::WindowDriver app;
    const QString path = app.filePath("large.jwl");
    test::putFile(path, QByteArray::fromStdString(writeLevel(ledgeCourse(17, 10'000))));
    std::vector<double> opening;
    for (int round = 0; round < repeats; ++round) {
        app.trigger("file.close");
        opening.push_back(bench::timeOnce([&] {
            app.workbench().open(path);
            spinUntil([&] { return app.level().size() > 0; });
            app.settle();
        }));
    }
    bench::row("Play to its first frame, second time, 10,000 objects", timePlay(app, [] {}), "opening that level",
               bench::median(opening), "ms", bench::within(1));
    int round = 0;
    bench::row("the same after an edit", timePlay(app, [&] { nudgeLedge(app.document(), round++); }),
               "opening that level", bench::median(opening), "ms", bench::within(1));
    bench::row("the same after Clear Trail, with the world built anew",
               timePlay(app, [&] { app.trigger("play.clear"); }), "opening that level", bench::median(opening), "ms",
               bench::within(1));
}

void stallsWhenPhysicsLags() {
    Level level = ledgeCourse(1, 0);
    level.add(makeBox("floor", BodyType::Static, {40, -0.5}, {70, 1}));
    for (int i = 0; i < 20'000; ++i) {
        const int row = i / 100;
        level.add(makeBox("crate" + std::to_string(i), BodyType::Dynamic,
                          {8 + i % 100 * 0.52 + row % 2 * 0.2, 0.26 + row * 0.51}, {0.5, 0.5}));
    }
    test::WindowDriver app(std::move(level));
    const auto& run = *app.workbench().findChild<CurrentRun*>();
    app.trigger("play.start");
    spinUntil([&] { return run.tick() > 0; });
    double longest = 0;
    const double ticks = bench::timeOnce([&] {
        while (run.tick() <= 20) {
            longest = std::max(longest, bench::timeOnce([] { QApplication::processEvents(); }));
            QThread::msleep(1);
        }
    });
    bench::row("the window's longest stall in play with a heap of 20,000 crates", longest, "one of its ticks",
               ticks / 20, "ms", bench::within(0.5));
}

void afterAnEdit() {
    test::WindowDriver app(ledgeCourse(17, 300));
    app.canvas().fitAll();
    auto& prover = *app.workbench().findChild<Prover*>();
    prover.setLive(true);
    spinUntil([&] { return prover.task() == Prover::Task::None; });
    Recording recording = recordingOf(prover.proof().route->input);
    recording.inputs.resize(20 * ticksPerSecond);
    int round = 0;
    const double badge = bench::timeMedian(repeats, [&] {
        nudgeLedge(app.document(), round++);
        spinUntil([&] { return prover.task() == Prover::Task::None; });
    });
    bench::row("the badge after a small edit, in the window", badge, "the limit", 200, "ms", bench::within(1));

    auto& run = *app.workbench().findChild<CurrentRun*>();
    run.load(std::move(recording), 0);
    spinUntil([&] { return run.isReady(); });
    const double trail = bench::timeMedian(repeats, [&] {
        nudgeLedge(app.document(), round++);
        spinUntil([&] { return run.isReady(); });
        app.canvas().repaint();
    });
    bench::row("a 20 s trail on the screen after an edit, with the badge on", trail, "the limit", 100, "ms",
               bench::within(1));
}

void stallsInALargeLevel() {
    test::WindowDriver app(ledgeCourse(17, 100'000));
    app.look({{-2, -2}, {22, 5}});
    auto& prover = *app.workbench().findChild<Prover*>();
    auto& run = *app.workbench().findChild<CurrentRun*>();
    prover.setLive(true);
    run.load(recordingOf(InputScript(20 * ticksPerSecond, Button::Right)), 0);
    const auto done = [&] { return run.isReady() && prover.task() == Prover::Task::None; };
    spinUntil(done);
    double longest = bench::timeOnce([&] { nudgeLedge(app.document(), 0); });
    while (!done()) {
        longest = std::max(longest, bench::timeOnce([] { QApplication::processEvents(); }));
        QThread::msleep(2);
    }
    bench::row("the window's longest stall while trail and badge follow an edit, 100,000 objects", longest, "the limit",
               100, "ms", bench::within(1));
}

} // namespace
} // namespace jw

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    jw::secondPlay();
    jw::stallsWhenPhysicsLags();
    jw::afterAnEdit();
    jw::stallsInALargeLevel();
}
