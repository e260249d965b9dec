#include "editor/formats/game_files.h"

#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/loader.h"

namespace jw::inline formats {
namespace {

GameSource importedGame(const std::string& path, const LoadedLevel& loaded) {
    GameSource game = gameOfProject(path, loaded.game->project, editorFiles());
    const ProjectFile file{path, loaded.game->project};
    game.load = [file, listed = listedFiles(file, editorFiles()), levels = loaded.game->levels,
                 other = game.load](const std::string& asked) -> Result<Level> {
        const std::optional<std::size_t> place = placeAmong(listed, asked, editorFiles());
        if (!place)
            return other(asked);
        Level level = levels.at(*place);
        bringUpToDate(level, folderOf(asked), editorFiles(), &file);
        return level;
    };
    return game;
}

} // namespace

Result<LoadedGame> loadGame(const QString& path, const ImportOptions& options) {
    const std::string absolute = absolutePath(path).toStdString();
    if (isProjectPath(absolute)) {
        Result<ProjectFile> file = loadProject(absolute, editorFiles());
        if (file)
            return LoadedGame{gameOfProject(absolute, std::move(file->project), editorFiles())};
        Problem problem = file.problem();
        problem.file.clear();
        return problem;
    }
    Result<LoadedLevel> loaded = loadLevel(path, options);
    return loaded ? Result<LoadedGame>(gameOfLoaded(std::move(*loaded), path)) : loaded.problem();
}

LoadedGame gameOfLoaded(LoadedLevel loaded, const QString& path) {
    const std::string absolute = absolutePath(path).toStdString();
    GameSource source =
        loaded.game ? importedGame(absolute, loaded)
                    : gameOfLevel(absolute, loaded.level,
                                  loaded.project ? std::optional(*loaded.project) : std::nullopt, editorFiles());
    return {std::move(source), std::move(loaded)};
}

Result<LoadedLevel> loadLevelOf(const LoadedGame& game, const std::string& path) {
    const GameSource& source = game.source;
    if (game.importedWhole()) {
        Result<Level> level = source.load(path);
        if (!level)
            return level.problem();
        return LoadedLevel{std::move(*level), {}, game.opened->format, toQt(folderOf(path)), game.opened->inputs};
    }
    if (game.opened && path == source.start)
        return *game.opened;
    if (!source.project || !placeAmong(source.levels, path, editorFiles()))
        return loadLevel(toQt(path));
    return loadListedLevel(toQt(path), {source.projectPath, *source.project});
}

Result<ExportJob> exportJobFor(const LoadedGame& game, const QString& path, const ExportOptions& options) {
    if (const Failure failure = startProblem(game.source))
        return *failure;
    const Result<LoadedLevel> start = loadLevelOf(game, game.source.start);
    if (!start)
        return foundIn(game.source.start, start.problem());
    ExportJob job = exportJobFor(*start, path, options);
    job.game = game.source;
    return job;
}

} // namespace jw::inline formats
