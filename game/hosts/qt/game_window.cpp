#include "game/hosts/qt/game_window.h"

#include "game/hosts/qt/audio/desktop_audio.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/drawings.h"
#include "game/hosts/qt/file_storage.h"
#include "game/hosts/qt/game_words.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/play_view.h"
#include "game/hosts/qt/words.h"
#include "game/play/game.h"

#include <QCoreApplication>
#include <QIcon>
#include <QSettings>
#include <QStandardPaths>
#include <QWindow>

namespace jw::inline qt {

Failure playInWindow(const GameSource& source, GameWindowOptions options) {
    GameWords words;
    words.readKeyboard();
    FileStorage storage;
    QSettings settings = userSettings();
    QWindow* window = nullptr;
    Failure outcome;
    DesktopAudio audio;
    GameHost host{words, &storage, &audio};
    host.showTitle = [&](const std::string& title) {
        window->setTitle(source.whole ? toQt(title) : translated({options.levelTitle, {title}}));
    };
    host.isFullScreen = [&] { return window->windowStates().testFlag(Qt::WindowFullScreen); };
    host.setFullScreen = [&](bool on) {
        window->setWindowStates(window->windowStates().setFlag(Qt::WindowFullScreen, on));
    };
    host.quit = [&](const Failure& failure) {
        outcome = failure;
        QCoreApplication::exit();
    };
    host.saveFile = [](const std::string& name, const std::string& text) {
        return FileStorage(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation)).writeNew(name, text);
    };
    host.keys = [&] { return savedKeys(settings); };
    host.keepKeys = [&](const KeyBindings& keys) { saveKeys(settings, keys); };
    Game game(source, std::move(host), std::move(options.following));

    ImageStore images;
    images.watchFiles();
    PlayView view(game, images);
    view.readSettings(settings);
    if (!view.usesOpenGL())
        options.say(noOpenGlNotice());
    window = view.window();
    const Result<QImage> icon =
        images.frameImage(toQt(source.folder), {.image = source.whole ? source.project->icon : ""}, 0);
    window->setIcon(QPixmap::fromImage(icon ? *icon : programPicture(256)));
    game.start();
    if (!outcome) {
        window->setVisible(true);
        QCoreApplication::exec();
        game.hide();
    }
    return outcome;
}

} // namespace jw::inline qt
