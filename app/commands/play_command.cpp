#include "app/commands/play_command.h"

#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/game_window.h"
#include "game/hosts/qt/words.h"

#include <QFile>

namespace jw::inline commands {
namespace {

/// From its file each time, so that a restart shows an edit.
Result<Level> loadForPlay(const std::string& path) {
    const Result<LoadedLevel> loaded = loadLevel(toQt(path));
    return loaded ? Result<Level>(loaded->level) : loaded.problem();
}

ExitCode playAndReport(const GameSource& source, std::vector<std::string> following = {}) {
    const Failure failure = playInWindow(source, {std::move(following), JW_TEXT("%1 – Jumpwright"), printMessage});
    if (failure)
        printProblem(*failure, {});
    return failure ? ExitCode::Failed : ExitCode::Fine;
}

/// A level other than the start that cannot be played is told of by the game, if the player comes to it.
ExitCode playProject(const GameSource& source, const QString& path) {
    const Result<Level> start = source.load(source.start);
    if (!start) {
        printProblem(start.problem(), path);
        return ExitCode::Unusable;
    }
    return reportErrors(*start, pathAsGiven(source.start, path)) ? ExitCode::Failed : playAndReport(source);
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
    return playAndReport(levels.front(), std::move(following));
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
