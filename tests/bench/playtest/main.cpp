#include "editor/canvas/canvas.h"
#include "editor/playtest/current_run.h"
#include "editor/playtest/playback.h"
#include "editor/playtest/prover.h"
#include "game/view/play_view.h"
#include "game/xml/level_xml.h"
#include "tests/bench/support/bench.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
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
    const auto& run = *app.workbench().findChild<CurrentRun*>();
    const auto& playback = *app.workbench().findChild<Playback*>();
    std::vector<double> playing;
    for (int round = 0; round <= repeats; ++round) {
        QTest::qWait(200);
        bool drawn = false;
        const QObject listener;
        playing.push_back(bench::timeOnce([&] {
            app.action("play.start").trigger();
            QObject::connect(playback.view(), &PlayView::frameDue, &listener, [&] { drawn = run.isReady(); });
            spinUntil([&] { return drawn; });
        }));
        app.trigger("play.stop");
    }
    playing.erase(playing.begin());
    bench::row("Play to its first frame, second time, 10,000 objects", bench::median(playing), "opening that level",
               bench::median(opening), "ms", bench::within(1));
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
    jw::afterAnEdit();
    jw::stallsInALargeLevel();
}
