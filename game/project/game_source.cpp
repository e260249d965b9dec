#include "game/project/game_source.h"

#include "game/level/edits/references.h"
#include "game/level/limits.h"
#include "game/project/loader.h"
#include "game/project/moving_file.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace jw::inline project {
namespace {

Result<Level> loadWithProject(const std::string& path, const ProjectFile* project, const FileSystem& files) {
    Result<Level> level = files.storedLevel(path);
    if (!level)
        return foundIn(path, level.problem());
    const std::optional<ProjectFile> found = project ? std::nullopt : findProject(path, files);
    bringUpToDate(*level, folderOf(path), files, found ? &*found : project);
    return level;
}

} // namespace

GameSource gameOfLevel(const std::string& path, Level level, std::optional<ProjectFile> project,
                       const FileSystem& files) {
    GameSource game{&files, path, folderOf(path)};
    game.levels = {path};
    game.load = [&files](const std::string& other) { return loadWithProject(other, nullptr, files); };
    if (project)
        game = gameOfProject(project->path, std::move(project->project), files);
    game.whole = false;
    game.path = path;
    const std::string usual =
        std::exchange(game.start, game.levels.at(placeAmong(game.levels, path, files).value_or(0)));
    game.startsMidway = game.project && game.start != usual;
    game.load = [start = game.start, path, level = std::move(level), load = std::move(game.load)](
                    const std::string& asked) { return asked == start || asked == path ? level : load(asked); };
    return game;
}

std::string GameSource::nameOf(const std::string& level) const {
    std::string relative = files->storedPath(folder, level);
    if (!project || std::ranges::find(project->levels, relative, &ListedLevel::path) != project->levels.end())
        return relative;
    for (const ListedLevel& listed : project->levels) {
        if (!listed.path.empty() && files->resolvePath(folder, listed.path) == level)
            return listed.path;
    }
    return relative;
}

std::string GameSource::pathFrom(const std::string& from, std::string_view stored) const {
    const std::string level = stored.empty() ? from : files->resolvePath(folderOf(from), stored);
    std::optional<std::size_t> place = placeAmong(levels, level, *files);
    // Under both of its names, a level that is being moved is one room, with one memory.
    if (const std::optional<MovingFile> moving = place || !project ? std::nullopt : movingFileOf(*project);
        moving && files->realPath(files->resolvePath(folder, moving->from)) == files->realPath(level))
        place = placeAmong(levels, files->resolvePath(folder, moving->to), *files);
    return place ? levels[*place] : level;
}

GameSource gameOfProject(const std::string& path, Project project, const FileSystem& files) {
    GameSource game{&files, path, folderOf(path), project, true};
    game.projectPath = path;
    const auto file = std::make_shared<const ProjectFile>(ProjectFile{path, std::move(project)});
    const auto listed = std::make_shared<const std::vector<std::string>>(listedFiles(*file, files));
    std::unordered_set<std::string_view> seen(listed->size());
    for (const std::string& level : *listed) {
        if (!level.empty() && seen.insert(level).second)
            game.levels.push_back(level);
    }
    if (!game.project->start.empty())
        game.start = game.pathFrom(path, game.project->start);
    else if (!game.levels.empty())
        game.start = game.levels.front();
    game.load = [file, listed, &files](const std::string& level) {
        return loadWithProject(level, placeAmong(*listed, level, files) ? file.get() : nullptr, files);
    };
    return game;
}

GameSource gameOfLevel(const std::string& path, Level level, const FileSystem& files) {
    return gameOfLevel(path, std::move(level), findProject(path, files), files);
}

Failure startProblem(const GameSource& game) {
    const int line = game.project ? game.project->shared.settings().line.number : 0;
    if (game.levels.empty())
        return Problem{.code = "no-levels",
                       .message = {JW_TEXT("the project lists no level; add one, as <level path=\"first.jwl\"/>")},
                       .line = line,
                       .file = game.path};
    if (std::ranges::find(game.levels, game.start) != game.levels.end())
        return std::nullopt;
    return Problem{.code = "bad-start",
                   .message = {JW_TEXT("the project starts in \"%1\", which it does not list; list that level, or "
                                       "start in another"),
                               {game.nameOf(game.start)}},
                   .line = line,
                   .file = game.path};
}

void forEachLevel(const GameSource& game, const std::function<void(const std::string&, const Result<Level>&)>& visit) {
    std::vector<std::string> paths = game.whole ? game.levels : std::vector{game.start};
    std::unordered_set<std::string> seen(paths.begin(), paths.end());
    // A folder that links to itself has no end of paths.
    for (std::size_t next = 0; next < std::min(paths.size(), 2 * limits::levels); ++next) {
        const std::string path = paths[next];
        const Result<Level> level = game.load(path);
        visit(path, level);
        for (const Handle zone : level ? level->ofKind(Kind::Zone) : Handles()) {
            forEachFile((*level)[zone], [&](const std::string& stored) {
                if (std::string other = game.pathFrom(path, stored); seen.insert(other).second)
                    paths.push_back(std::move(other));
            });
        }
    }
}

Result<GameSource> openGame(const std::string& path, const FileSystem& files) {
    if (isProjectPath(path)) {
        Result<ProjectFile> project = loadProject(path, files);
        if (!project)
            return project.problem();
        GameSource game = gameOfProject(path, std::move(project->project), files);
        if (const Failure failure = startProblem(game))
            return *failure;
        return game;
    }
    Result<Level> level = files.storedLevel(path);
    if (!level)
        return foundIn(path, level.problem());
    std::optional<ProjectFile> project = findProject(path, files);
    bringUpToDate(*level, folderOf(path), files, project ? &*project : nullptr);
    return gameOfLevel(path, std::move(*level), std::move(project), files);
}

} // namespace jw::inline project
