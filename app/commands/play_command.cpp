#include "app/commands/play_command.h"

#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/game_words.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/play_view.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/play/game.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QWindow>

namespace jw::inline commands {
namespace {

QStringList campaignPaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(dataPath("campaign")).entryInfoList({"*.jwl"}, QDir::Files, QDir::Name))
        paths << file.absoluteFilePath();
    return paths;
}

Result<Level> loadForPlay(const std::string& path) {
    const Result<LoadedLevel> loaded = loadLevel(toQt(path));
    return loaded ? Result<Level>(loaded->level) : loaded.problem();
}

ExitCode playInWindow(LevelOrder order) {
    GameWords words;
    words.readKeyboard();
    QWindow* window = nullptr;
    ExitCode code = ExitCode::Fine;
    const auto showTitle = [&](const std::string& level) {
        window->setTitle(translated({JW_TEXT("%1 – Jumpwright"), {level}}));
    };
    const auto toggleFullScreen = [&] { window->setWindowStates(window->windowStates() ^ Qt::WindowFullScreen); };
    const auto close = [&](const Failure& failure) {
        if (failure) {
            printProblem(*failure, {});
            code = ExitCode::Failed;
        }
        QCoreApplication::exit();
    };
    Game game(std::move(order), words, {showTitle, toggleFullScreen, close});

    ImageStore images;
    images.watchFiles();
    PlayView view(game.loop(), images);
    view.readSettings(userSettings());
    if (!view.usesOpenGL())
        printMessage(noOpenGlNotice());
    window = view.window();
    game.restart();
    if (code == ExitCode::Fine) {
        window->show();
        QCoreApplication::exec();
    }
    return code;
}

ExitCode runPlay(const QCommandLineParser& parser) {
    const QStringList paths = parser.positionalArguments().isEmpty() ? campaignPaths() : parser.positionalArguments();
    if (paths.isEmpty())
        return usageError(translated(JW_TEXT("no level was given, and the campaign is not installed")));
    std::vector<std::string> order;
    // Better to hear of a broken level now than after playing those before it.
    for (const QString& path : paths) {
        const std::optional<LoadedLevel> loaded = loadOrReport(path);
        if (!loaded)
            return ExitCode::Unusable;
        reportUnusablePrefabs(*loaded, path);
        if (reportErrors(loaded->level, path))
            return ExitCode::Failed;
        order.push_back(absolutePath(path).toStdString());
    }
    return playInWindow({std::move(order), loadForPlay, editorFiles()});
}

} // namespace

Command playCommand() {
    return {.name = "play",
            .arguments = "[FILE...]",
            .summary = translated(JW_TEXT("Plays the levels in order, or the campaign, without the editor.")),
            .minArguments = 0,
            .maxArguments = Command::anyNumber,
            .needs = Needs::Display,
            .run = runPlay};
}

} // namespace jw::inline commands
