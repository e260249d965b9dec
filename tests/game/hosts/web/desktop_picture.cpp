/// Saves what the desktop's game shows after some frames without input. Usage: desktop_picture FILE OUT WIDTH HEIGHT
/// FRAMES

#include "editor/formats/level_files.h"
#include "game/hosts/qt/game_words.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/raster_painter.h"
#include "game/hosts/qt/words.h"
#include "game/play/game.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QStringList words = QGuiApplication::arguments();
    const jw::Result<jw::GameSource> source = jw::openGame(words.value(1).toStdString(), jw::editorFiles());
    if (!source)
        return 1;
    double now = 1;
    const jw::GameWords language;
    jw::Game game(*source, {.words = language, .clock = [&now] { return now; }});
    game.start();

    jw::ImageStore images;
    QImage picture(words.value(3).toInt(), words.value(4).toInt(), QImage::Format_RGB32);
    const jw::DrawList* list = nullptr;
    for (int frame = 0; frame < words.value(5).toInt(); ++frame) {
        now += 1.0 / 60;
        game.frame();
        list = &game.draw({1.0 * picture.width(), 1.0 * picture.height()}, 1, images.pictures(jw::toQt(game.folder())));
    }
    if (!list)
        return 1;
    jw::RasterPainter(images).paint(*list, picture);
    return picture.save(words.value(2)) ? 0 : 1;
}
