#pragma once

#include "editor/formats/level_files.h"

namespace jw::inline formats {

/// A level, an import or a project, opened to be played, checked or exported.
struct LoadedGame {
    GameSource source;
    /// The file that was asked for, with its notes and warnings. Empty if that is a project of ours.
    std::optional<LoadedLevel> opened{};

    /// It is all in another program's files, and its levels have none of their own.
    bool importedWhole() const { return opened && source.whole; }
};

/// Reads no level of a project, and takes one that cannot be started: see startProblem().
Result<LoadedGame> loadGame(const QString& path, const ImportOptions& options = {});
/// The game of what was loaded from `path`.
LoadedGame gameOfLoaded(LoadedLevel loaded, const QString& path);
/// One of the game's levels, by its absolute path, with the warnings that GameSource::load() has no room for.
Result<LoadedLevel> loadLevelOf(const LoadedGame& game, const std::string& path);

/// The job that writes the whole game to `path`, for a format that writes games.
Result<ExportJob> exportJobFor(const LoadedGame& game, const QString& path, const ExportOptions& options = {});

} // namespace jw::inline formats
