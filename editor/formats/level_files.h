#pragma once

#include "editor/formats/format.h"
#include "game/project/level_paths.h"

namespace jw::inline formats {

struct LoadedLevel {
    Level level;
    Problems notes; ///< What an import dropped or approximated.
    const Format* format = nullptr;
    QString folder;                               ///< Absolute: what the level's paths are relative to.
    QStringList inputs{};                         ///< Every file that was read for it, its own first.
    Problems warnings{};                          ///< Of the prefabs, and of a project above it, that cannot be used.
    std::shared_ptr<const ProjectFile> project{}; ///< The one that lists it, once it is up to date.
    std::optional<ImportedGame> game{};           ///< If the file holds a whole one.
    ImportOptions options{};

    bool imported() const { return format->key != "level"; }
};

/// The disk, on which a prefab or a library of types may be of any format that can be imported.
const FileSystem& editorFiles();

/// Reads a level as its file has it, or imports any format that can be. A Document follows linked files by itself.
Result<LoadedLevel> loadStoredLevel(const QString& path, const ImportOptions& options = {});
/// The same, brought up to date with its prefabs, its shared types and the project that lists it.
Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options = {});
/// The same where that project is at hand.
Result<LoadedLevel> loadListedLevel(const QString& path, ProjectFile project);

/// The job that writes the level to `path`.
ExportJob exportJobFor(const LoadedLevel& loaded, const QString& path, const ExportOptions& options = {});

void rebasePaths(Object& object, const QString& fromFolder, const QString& toFolder);
/// The edit that keeps the level's paths naming the same files once it lies in another folder.
Edit rebasePaths(const Level& level, const QString& fromFolder, const QString& toFolder);
/// Warnings about the files that an object names: "missing-image", "missing-prefab", "missing-sound", "bad-sound",
/// "missing-file" and those of pathWarning(). Where a door leads is for DoorCheck.
Problems fileProblems(const Level& level, Handle handle, const QString& folder);
/// What validate() finds, with the import's notes and the warnings about files.
Problems allProblems(const LoadedLevel& loaded);

} // namespace jw::inline formats
