#include "app/commands/play_command.h"

#include "game/hosts/qt/audio/desktop_audio.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/file_storage.h"
#include "game/hosts/qt/game_words.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/play_view.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/play/game.h"

#include <QCoreApplication>
#include <QFile>
#include <QIcon>
#include <QSettings>
#include <QStandardPaths>
#include <QWindow>

namespace jw::inline commands {
namespace {

/// From its file each time, so that a restart shows an edit.
Result<Level> loadForPlay(const std::string& path) {
    const Result<LoadedLevel> loaded = loadLevel(toQt(path));
    return loaded ? Result<Level>(loaded->level) : loaded.problem();
}

ExitCode playInWindow(const GameSource& source, std::vector<std::string> following = {}) {
    GameWords words;
    words.readKeyboard();
    FileStorage storage;
    QSettings settings = userSettings();
    QWindow* window = nullptr;
    ExitCode code = ExitCode::Fine;
    DesktopAudio audio;
    GameHost host{words, &storage, &audio};
    host.showTitle = [&](const std::string& title) {
        window->setTitle(source.whole ? toQt(title) : translated({JW_TEXT("%1 – Jumpwright"), {title}}));
    };
    host.isFullScreen = [&] { return window->windowStates().testFlag(Qt::WindowFullScreen); };
    host.setFullScreen = [&](bool on) {
        window->setWindowStates(window->windowStates().setFlag(Qt::WindowFullScreen, on));
    };
    host.quit = [&](const Failure& failure) {
        if (failure) {
            printProblem(*failure, {});
            code = ExitCode::Failed;
        }
        QCoreApplication::exit();
    };
    host.saveFile = [](const std::string& name, const std::string& text) {
        return FileStorage(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation)).writeNew(name, text);
    };
    host.keys = [&] { return savedKeys(settings); };
    host.keepKeys = [&](const KeyBindings& keys) { saveKeys(settings, keys); };
    Game game(source, std::move(host), std::move(following));

    ImageStore images;
    images.watchFiles();
    PlayView view(game, images);
    view.readSettings(settings);
    if (!view.usesOpenGL())
        printMessage(noOpenGlNotice());
    window = view.window();
    if (source.whole && !source.project->icon.empty())
        window->setIcon(QIcon(toQt(source.files->resolvePath(source.folder, source.project->icon))));
    game.start();
    if (code == ExitCode::Fine) {
        window->setVisible(true);
        QCoreApplication::exec();
        game.hide();
    }
    return code;
}

/// A level other than the start that cannot be played is told of by the game, if the player comes to it.
ExitCode playProject(const GameSource& source, const QString& path) {
    const Result<Level> start = source.load(source.start);
    if (!start) {
        printProblem(start.problem(), path);
        return ExitCode::Unusable;
    }
    return reportErrors(*start, pathAsGiven(source.start, path)) ? ExitCode::Failed : playInWindow(source);
}

ExitCode runPlay(const QCommandLineParser& parser) {
    QStringList paths = parser.positionalArguments();
    if (paths.isEmpty()) {
        paths << dataPath("campaign/campaign.jwp");
        if (!QFile::exists(paths.front()))
            return usageError(translated(JW_TEXT("no level was given, and the campaign is not installed")));
    }
    std::vector<GameSource> levels;
    // Better to hear of a broken level now than after playing those before it.
    for (const QString& path : paths) {
        const std::optional<LoadedGame> game = openOrReport(path);
        if (!game)
            return ExitCode::Unusable;
        if (game->source.whole)
            return paths.size() == 1 ? playProject(game->source, path)
                                     : usageError(translated(JW_TEXT("a project is played on its own")));
        reportUnusablePrefabs(*game->opened, path);
        if (reportErrors(game->opened->level, path))
            return ExitCode::Failed;
        levels.push_back(game->source);
    }
    std::vector<std::string> following;
    for (const GameSource& level : std::span(levels).subspan(1))
        following.push_back(level.start);
    levels.front().load = loadForPlay;
    return playInWindow(levels.front(), std::move(following));
}

} // namespace

Command playCommand() {
    return {.name = "play",
            .arguments = "[FILE...]",
            .summary = translated(JW_TEXT("Plays a project, levels in order, or the campaign, without the editor.")),
            .minArguments = 0,
            .maxArguments = Command::anyNumber,
            .needs = Needs::Display,
            .run = runPlay};
}

} // namespace jw::inline commands
