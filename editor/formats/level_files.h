#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

struct LoadedLevel {
    Level level;
    Problems notes; ///< What an import dropped or approximated.
    const Format* format = nullptr;
    QString folder; ///< Absolute: what the level's paths are relative to.

    bool imported() const { return format->key != "level"; }
};

/// Reads a level, or imports any format that can be.
Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options = {});

/// Replaces the file whole or not at all. A symbolic link stays a link, and permissions stay.
Failure writeFileAtomically(const QString& path, const QByteArray& bytes);
/// Writes the files of an export to `path`'s folder, or into `path` for a format that is a folder.
Failure writeExport(const Format& format, const QString& path, const Exported& exported);

bool namesFiles(const Object& object);
void rebasePaths(Object& object, const QString& fromFolder, const QString& toFolder);
/// The edit that keeps the level's paths naming the same files once it lies in another folder.
Edit rebasePaths(const Level& level, const QString& fromFolder, const QString& toFolder);
/// Warnings about the files that an object names: "missing-image", "missing-prefab" and "missing-file".
Problems fileProblems(const Level& level, Handle handle, const QString& folder);
/// What validate() finds, with the import's notes and the warnings about files.
Problems allProblems(const LoadedLevel& loaded);

} // namespace jw::inline formats
