#pragma once

#include "editor/formats/publishing/shipped_game.h"

namespace jw::inline formats {

/// What is particular to one kind of published game.
struct Publisher {
    std::string_view format; ///< Its key.
    /// Why this installation cannot publish so, if it cannot.
    Failure (*missingPlayer)(const ExportJob& job);
    /// The one that starts the game comes last.
    Result<std::vector<OutputFile>> (*files)(const ExportJob& job, std::span<const GameLevel> levels,
                                             ImageStore& images);
    const char* contents; ///< What the paths of the files that hold levels, art and sound begin with.
};

struct Publication {
    std::optional<Exported> exported; ///< For writeExport(). None if there is an error among the problems.
    qint64 bytes = 0;                 ///< Of all its files.
    Problems problems;                ///< Of every level that would be in it; each names its file.
};

/// What publishing would write, and what speaks against it. Writes nothing. The job has its `game`; without `images` it
/// may run on any thread.
Publication planPublication(const Publisher& publisher, const ExportJob& job);
/// The same as a Format's `write`: it fails with the first error.
Result<Exported> publishedFiles(const Publisher& publisher, const ExportJob& job);

/// `start` is the level that it starts in.
QString titleOfGame(const GameSource& game, const Level& start);
/// Within a square of that side. Null if the project has none that can be read.
QImage iconOfGame(const GameSource& game, ImageStore& images, int side);

} // namespace jw::inline formats
