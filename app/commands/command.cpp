#include "app/commands/command.h"

#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"
#include "game/level/validators/validate.h"

#include <QDir>

#include <iostream>
#include <mutex>
#include <set>

namespace jw::inline commands {

void printResult(std::string_view line) { std::cout << line << '\n'; }

void printMessage(const QString& line) { std::cerr << line.toStdString() + '\n'; }

std::string describeProblem(const Problem& problem, const QString& file) {
    return problemLine(problem, file.toStdString(), translated(problem.message).toStdString());
}

void printProblem(const Problem& problem, const QString& file) { printMessage(toQt(describeProblem(problem, file))); }

ExitCode usageError(const QString& words) {
    printMessage("jumpwright: " + words);
    printMessage(translated(JW_TEXT("Run \"jumpwright --help\" to see the commands and their options.")));
    return ExitCode::Unusable;
}

bool readScaleOption(const QCommandLineParser& parser, std::optional<double>& scale) {
    if (!parser.isSet("pixels-per-metre"))
        return true;
    scale = parseNumber(parser.value("pixels-per-metre").toStdString());
    if (scale >= 0.01 && scale <= 100'000)
        return true;
    usageError(translated(JW_TEXT("--pixels-per-metre takes a number from 0.01 to 100000")));
    return false;
}

QCommandLineOption assetsFromOption() {
    return {"assets-from",
            translated(JW_TEXT("A folder outside the project that art may come from; may be given again.")), "DIR"};
}

bool readAssetsOption(const QCommandLineParser& parser, ExportOptions& options) {
    options.assetFolders = parser.values("assets-from");
    for (const QString& folder : options.assetFolders) {
        if (!QFileInfo(folder).isDir()) {
            usageError(
                translated({JW_TEXT("--assets-from takes a folder, and \"%1\" is none"), {folder.toStdString()}}));
            return false;
        }
    }
    return true;
}

bool reportOutsideArt(const ExportJob& job, const QString& path) {
    const QStringList outside = artOutsideProject(job);
    for (const QString& file : outside)
        printProblem(outsideProject(file), path);
    if (!outside.isEmpty())
        printMessage(translated(JW_TEXT("To allow a folder, give --assets-from DIR.")));
    return !outside.isEmpty();
}

std::optional<LoadedLevel> loadOrReport(const QString& path, const ImportOptions& options) {
    Result<LoadedLevel> loaded = loadLevel(path, options);
    if (loaded)
        return std::move(*loaded);
    printProblem(loaded.problem(), path);
    return std::nullopt;
}

void reportUnusablePrefabs(const LoadedLevel& loaded, const QString& path) {
    for (const Problem& warning : loaded.warnings)
        printProblem(warning, path);
}

QString pathAsGiven(const std::string& file, const QString& asked) {
    if (toQt(file) == absolutePath(asked))
        return asked;
    const QString relative = toQt(editorFiles().relativePath(folderOfFile(asked).toStdString(), file));
    return asked.left(QDir::fromNativeSeparators(asked).lastIndexOf('/') + 1) + relative;
}

std::optional<LoadedGame> openOrReport(const QString& path, const ImportOptions& options) {
    Result<LoadedGame> game = loadGame(path, options);
    if (Failure failure = game ? startProblem(game->source) : game.problem()) {
        if (game)
            failure->file.clear();
        printProblem(*failure, path);
        return std::nullopt;
    }
    struct Reported {
        std::mutex mutex;
        std::set<std::string> levels;
    };
    LoadedGame reporting = *game;
    reporting.source.load = [game = std::move(*game), path,
                             reported = std::make_shared<Reported>()](const std::string& level) -> Result<Level> {
        Result<LoadedLevel> loaded = loadLevelOf(game, level);
        if (!loaded)
            return foundIn(level, loaded.problem());
        if (const std::scoped_lock lock(reported->mutex); reported->levels.insert(level).second)
            reportUnusablePrefabs(*loaded, pathAsGiven(level, path));
        return std::move(loaded->level);
    };
    return reporting;
}

bool reportErrors(const Level& level, const QString& path) {
    const Problems errors = findErrors(level);
    for (const Problem& error : errors)
        printProblem(error, path);
    return !errors.empty();
}

} // namespace jw::inline commands
