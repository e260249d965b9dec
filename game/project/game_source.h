#pragma once

#include "game/project/project_files.h"

namespace jw::inline project {

/// What is played: a project, or levels on their own. It never changes, and any thread may use it.
struct GameSource {
    const FileSystem* files = nullptr;
    std::string path;                 ///< Absolute: the .jwp, or the first level.
    std::string folder;               ///< The project folder, or the first level's.
    std::optional<Project> project{}; ///< The one that was opened, or the one that lists the level.
    bool whole = false;               ///< It was opened as a project: goals lead on, with the game's memory.
    std::string start{};              ///< Absolute.
    /// Absolute, in the project's order, each once. Without a project, the first level alone.
    std::vector<std::string> levels{};
    /// Up to date with prefabs, types and the project. Replaceable, as with the editor's unsaved levels.
    std::function<Result<Level>(const std::string& path)> load{};
    std::string projectPath{}; ///< Absolute; empty without a project.
    bool startsMidway = false; ///< `start` is one of a project's levels, but not the one that the project starts in.

    /// As the project lists it; relative to `folder`.
    std::string nameOf(const std::string& level) const;
    /// The level that a door's `to` or a goal's `next` in the level `from` names, spelled as in `levels` if it is
    /// there.
    std::string pathFrom(const std::string& from, std::string_view stored) const;
};

/// Opens a project, or a level with the project that lists it. It reads no level but a lone one. The path is absolute,
/// and `files` must outlive the result. Fails if there is no level to start from.
Result<GameSource> openGame(const std::string& path, const FileSystem& files);
/// The game of a level that is at hand already, up to date. `path` is absolute, and need not exist.
GameSource gameOfLevel(const std::string& path, Level level, const FileSystem& files);
/// The same where it is known which project lists it, if any.
GameSource gameOfLevel(const std::string& path, Level level, std::optional<ProjectFile> project,
                       const FileSystem& files);
/// The game of a project that is at hand already, even if it cannot be started.
GameSource gameOfProject(const std::string& path, Project project, const FileSystem& files);
/// Why it cannot: it lists no level, or not its start.
Failure startProblem(const GameSource& game);

/// Loads each level that play can come to, once: a whole game's own, or else the start, and then whatever their doors
/// and goals lead to.
void forEachLevel(const GameSource& game,
                  const std::function<void(const std::string& path, const Result<Level>& level)>& visit);

} // namespace jw::inline project
