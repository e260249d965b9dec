/// A level of 100,000 boxes in the real window with its panels open, beside a QGraphicsScene of the same boxes.

#include "editor/canvas/canvas.h"
#include "editor/document/problem_tracker.h"
#include "editor/operations/arrange.h"
#include "editor/tools/picker.h"
#include "tests/bench/support/bench.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QGraphicsRectItem>
#include <QGraphicsView>

#include <malloc.h>
#include <map>

namespace jw::bench {
namespace {

constexpr int columns = 400;
constexpr int rows = 250;
constexpr double pitch = 1.5;
constexpr double closeZoom = 36;
constexpr Vec2 middle{columns * pitch / 2, rows* pitch / 2};
const std::string peer = "QGraphicsScene";

Vec2 boxPosition(int index) {
    const int row = index / columns;
    return Vec2{1.0 * (index % columns), 1.0 * row} * pitch;
}

Level boxLevel(int count = columns * rows) {
    Level level;
    for (int i = 0; i < count; ++i)
        level.add(makeBox("box-" + std::to_string(i), BodyType::Static, boxPosition(i)));
    return level;
}

struct Times {
    double pan = 0;
    double zoom = 0;
};

/// `show` draws one frame of that centre and zoom.
Times frameTimes(int frames, double zoom, const std::function<void(Vec2, double)>& show) {
    int frame = 0;
    show(middle, zoom);
    const double pan = timeMedian(frames, [&] { show(middle + Vec2{7.3, 3.1} * ++frame / zoom, zoom); });
    frame = 0;
    return {pan, timeMedian(frames, [&] { show(middle, zoom * (1 + 0.003 * ++frame)); })};
}

struct Baseline {
    Times close;
    Times fitted;
    double selectAll = 0;
};

Baseline measureBaseline(QSize size, double fittedZoom) {
    QGraphicsScene scene;
    for (int i = 0; i < columns * rows; ++i) {
        QGraphicsRectItem* item = scene.addRect(-0.5, -0.5, 1, 1, QPen(Qt::black, 0), QColor(0x9c, 0x6b, 0x4a));
        item->setPos(boxPosition(i).x, boxPosition(i).y);
        item->setFlags(QGraphicsItem::ItemIsSelectable | QGraphicsItem::ItemIsMovable);
    }
    QGraphicsView view(&scene);
    view.setSceneRect(scene.itemsBoundingRect().adjusted(-500, -500, 500, 500));
    view.setRenderHint(QPainter::Antialiasing);
    view.setFrameShape(QFrame::NoFrame);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Whole frames on both sides, each painted once.
    view.setViewportUpdateMode(QGraphicsView::NoViewportUpdate);
    view.setFixedSize(size);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view, test::patience))
        qFatal("The baseline's window did not appear");
    const auto show = [&](Vec2 centre, double zoom) {
        view.setTransform(QTransform::fromScale(zoom, -zoom));
        view.centerOn(centre.x, centre.y);
        view.viewport()->update();
        QApplication::processEvents();
    };
    Baseline baseline{frameTimes(41, closeZoom, show), frameTimes(3, fittedZoom, show)};
    baseline.selectAll = timeOnce([&] {
        for (QGraphicsItem* item : scene.items())
            item->setSelected(true);
        show(middle, fittedZoom);
    });
    return baseline;
}

void awaitChecks(test::WindowDriver& window) {
    if (!QTest::qWaitFor([&] { return ProblemTracker::of(window.document()).isCurrent(); }, test::patience))
        qFatal("The level's check did not end");
    window.settle();
}

double heapMegabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// An edit of every object cannot cost less than a copy of each, and a frame.
void measureBulkEdits(test::WindowDriver& window, double selectAll, double fittedFrame) {
    std::vector<double> copies;
    std::map<std::string, std::vector<double>> times;
    const std::vector<std::string> names{
        "Select all", "Drag all: the first move", "Drag all: a further move", "Drag all: the drop", "Undo the drag",
        "Delete all", "Undo the deletion"};
    for (int round = 0; round < 7; ++round) {
        auto name = names.begin();
        const auto timed = [&](const std::function<void()>& work) {
            times[*name++].push_back(timeOnce([&] {
                work();
                window.settle();
            }));
        };
        std::vector<ObjectPtr> copy;
        copies.push_back(timeOnce([&] {
            for (const Handle handle : window.level().handles())
                copy.push_back(std::make_shared<const Object>(window.level()[handle]));
        }));
        copy = {};
        window.select({});
        timed([&] { window.trigger("edit.selectAll"); });
        const Vec2 grab = boxPosition(columns * 100 + 100);
        window.press(grab);
        timed([&] { window.moveTo(grab + Vec2{10, 10}); });
        timed([&] { window.moveTo(grab + Vec2{20, 10}); });
        timed([&] { window.release(grab + Vec2{20, 10}); });
        if (window.level()[handleAt(0)].position.x < 15)
            qFatal("The drag moved nothing");
        awaitChecks(window);
        timed([&] { window.trigger("edit.undo"); });
        awaitChecks(window);
        timed([&] { window.trigger("edit.delete"); });
        if (window.level().size() != 0)
            qFatal("The deletion left objects");
        awaitChecks(window);
        timed([&] { window.trigger("edit.undo"); });
        awaitChecks(window);
    }
    for (const std::string& name : names) {
        const std::string work = name + ", 100,000 boxes, with its repaint";
        if (name == names.front())
            row(work, median(times[name]), peer, selectAll, "ms", faster(5));
        else
            row(work, median(times[name]), "a plain copy of them and a frame", median(copies) + fittedFrame, "ms",
                within(3));
    }
}

/// Each is welded to the one before it.
Level jointedLevel(int count) {
    Level level = boxLevel(count);
    for (int i = 1; i < count; ++i)
        level.add(Object::make(
            "weld-" + std::to_string(i), {},
            Joint{.type = JointType::Weld, .a = "box-" + std::to_string(i - 1), .b = "box-" + std::to_string(i)}));
    return level;
}

void measureAligning() {
    const auto timeFor = [](const Level& level) {
        return timeMedian(3, [&] {
            EditBuilder edit(level);
            align(edit, level.handles(), &Vec2::x, 0);
        });
    };
    row("Align 100,000 boxes", timeFor(boxLevel(100'000)), "10,000 boxes", timeFor(boxLevel(10'000)), "ms", within(20));
    row("Align 100,000 jointed boxes", timeFor(jointedLevel(100'000)), "10,000 of them", timeFor(jointedLevel(10'000)),
        "ms", within(20));
}

void measureSmallEdits(test::WindowDriver& window, double closeFrame) {
    Canvas& canvas = window.canvas();
    canvas.setView(middle, closeZoom);
    const Vec2 at = boxPosition(columns * (rows / 2) + columns / 2);
    window.select({});
    window.click(at);
    // The frame is what these are compared with, so it is not counted in them.
    canvas.setUpdatesEnabled(false);
    int count = 0;
    const auto nudge = [&] { window.trigger(++count % 2 == 0 ? "edit.nudgeLeft" : "edit.nudgeRight"); };
    row("One small edit, with validation and panels", timeMedian(100, nudge), "a close-in frame", closeFrame, "ms",
        within(1));
    if (!ProblemTracker::of(window.document()).isCurrent())
        qFatal("The small edits were not validated at once");
    row("A pick",
        timeMedian(100,
                   [&] {
                       if (canvas.context().picker.at(at, 0.1).empty())
                           qFatal("The pick found nothing");
                   }),
        "a close-in frame", closeFrame, "ms", within(1));
    const double before = heapMegabytes();
    for (int i = 0; i < 1000; ++i)
        nudge();
    row("Memory added by 1,000 small edits", heapMegabytes() - before, "the limit", 10, "MB", within(1));
    canvas.setUpdatesEnabled(true);
}

void measureEditor() {
    test::WindowDriver window(boxLevel());
    for (const char* dock : {"minimap", "problems", "outliner", "inspector"})
        window.workbench().showDock(dock);
    awaitChecks(window);
    Canvas& canvas = window.canvas();
    canvas.fitAll();
    const double fittedZoom = canvas.view().zoom;
    const Baseline baseline = measureBaseline(canvas.size(), fittedZoom);
    const auto show = [&](Vec2 centre, double zoom) {
        canvas.setView(centre, zoom);
        QApplication::processEvents();
    };
    window.settle();
    const Times close = frameTimes(41, closeZoom, show);
    const Times fitted = frameTimes(21, fittedZoom, show);
    row("Pan frame, close in, 100,000 boxes", close.pan, peer, baseline.close.pan, "ms", within(1.5));
    row("Zoom frame, close in, 100,000 boxes", close.zoom, peer, baseline.close.zoom, "ms", within(1.5));
    row("Pan frame, fitted, 100,000 boxes", fitted.pan, peer, baseline.fitted.pan, "ms", faster(15));
    row("Zoom frame, fitted, 100,000 boxes", fitted.zoom, peer, baseline.fitted.zoom, "ms", faster(15));
    measureSmallEdits(window, close.pan);
    canvas.fitAll();
    measureBulkEdits(window, baseline.selectAll, fitted.pan);
}

} // namespace
} // namespace jw::bench

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    jw::bench::measureEditor();
    jw::bench::measureAligning();
}
