#include "app/commands/play_command.h"

#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/game_player.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/words.h"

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

Result<GamePlayer::LevelToPlay> loadForPlay(const QString& path) {
    const Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded)
        return loaded.problem();
    return GamePlayer::LevelToPlay{loaded->level, loaded->folder};
}

ExitCode runPlay(const QCommandLineParser& parser) {
    const QStringList paths = parser.positionalArguments().isEmpty() ? campaignPaths() : parser.positionalArguments();
    if (paths.isEmpty())
        return usageError(translated(JW_TEXT("no level was given, and the campaign is not installed")));
    // Better to hear of a broken level now than after playing those before it.
    for (const QString& path : paths) {
        const std::optional<LoadedLevel> loaded = loadOrReport(path);
        if (!loaded)
            return ExitCode::Unusable;
        if (reportErrors(loaded->level, path))
            return ExitCode::Failed;
    }
    QSettings settings = userSettings();
    ImageStore images;
    images.watchFiles();
    PlayView view(images, settings);
    if (!view.usesOpenGL())
        printMessage(noOpenGlNotice());
    GamePlayer player(view, paths, loadForPlay);
    ExitCode code = ExitCode::Fine;
    const auto fail = [&](const Problem& problem) {
        printProblem(problem, player.path());
        code = ExitCode::Failed;
        QCoreApplication::exit();
    };
    QObject::connect(&player, &GamePlayer::failed, &player, fail);
    QObject::connect(&player, &GamePlayer::finished, &player, [] { QCoreApplication::exit(); });
    if (const Failure failure = player.start()) {
        fail(*failure);
        return code;
    }
    view.window()->show();
    QCoreApplication::exec();
    return code;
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
