#include "game/draw/draw_scene.h"
#include "game/hosts/qt/game_words.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_view.h"
#include "game/hosts/qt/raster_painter.h"
#include "game/hosts/qt/read_file.h"
#include "game/play/game.h"
#include "tests/bench/support/bench.h"
#include "tests/bench/support/levels.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

namespace jw {
namespace {

/// The painting alone, without a window: a field of boxes in the default look under a sky, beside plain rectangles.
void comparePainting(ImageStore& images) {
    Level level;
    for (int row = 0; row < 250; ++row) {
        for (int column = 0; column < 400; ++column)
            level.add(
                makeBox("b" + std::to_string(level.size()), BodyType::Static, Vec2{1.0 * column, 1.0 * row} * 1.5));
    }
    const Scene scene(level);
    QImage image(1280, 720, QImage::Format_RGB32);
    RasterPainter painter(images);
    DrawList list;
    Viewport view{{300, 180}, 36};
    const double ours = bench::timeMedian(201, [&] {
        view.centre += {0.21, 0.09};
        list.begin(view);
        drawScene(list, level, scene, images.pictures({}));
        painter.paint(list, image);
    });
    const double plain = bench::timeMedian(201, [&] {
        view.centre -= {0.21, 0.09};
        image.fill(Qt::white);
        QPainter rectangles(&image);
        rectangles.setRenderHint(QPainter::Antialiasing);
        rectangles.setPen(QPen(Qt::black, 0));
        rectangles.setBrush(Qt::darkYellow);
        for (const Handle handle : scene.query(view.visible())) {
            const Vec2 corner = view.toScreen(level[handle].position + Vec2{-0.5, 0.5});
            rectangles.drawRect(QRectF(corner.x, corner.y, view.scale, view.scale));
        }
    });
    bench::row("painting 320 boxes of 100,000 in the default look", ours, "plain antialiased rectangles", plain, "ms",
               bench::within(1.5));
}

} // namespace
} // namespace jw

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QTemporaryDir folder;
    for (int i = 0; i < 8; ++i) {
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(QColor::fromHsv(i * 45, 200, 200));
        image.save(folder.filePath(QString("%1.png").arg(i)));
    }
    jw::ImageStore images;
    jw::comparePainting(images);
    jw::Level played;
    const jw::InstalledFiles files;
    const jw::GameWords words;
    jw::GameSource source = jw::gameOfLevel(folder.filePath("field.jwl").toStdString(), {}, files);
    source.load = [&](const std::string&) { return played; };
    jw::Game game(source, {words});
    jw::PlayView view(game, images);
    view.window()->show();
    if (!QTest::qWaitForWindowExposed(view.window(), 60'000))
        return 1;
    const auto frameTime = [&](const jw::Level& level) {
        played = level;
        game.start();
        return jw::bench::timeMedian(61, [&] { view.grab(); });
    };
    // By turns, since the machine's speed drifts.
    const jw::Level visibleOnly = jw::bench::spriteField(true);
    const jw::Level whole = jw::bench::spriteField(false);
    std::vector<double> few;
    std::vector<double> many;
    for (int round = 0; round < 5; ++round) {
        few.push_back(frameTime(visibleOnly));
        many.push_back(frameTime(whole));
    }
    jw::bench::row("a play frame in a level of 100,000 sprites", jw::bench::median(many),
                   "the same view with only the visible ones", jw::bench::median(few), "ms", jw::bench::within(1.5));
}
