#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// A game for browsers: a folder with index.html, or an archive of that if the path ends in ".zip".
Format webFormat();

/// Whether this build has the player that goes into such a game.
bool hasWebPlayer();

struct Publication {
    std::optional<Exported> exported; ///< For writeExport(). None if there is an error among the problems.
    qint64 bytes = 0;                 ///< Of all its files.
    Problems problems;                ///< Of every level that would be in it; each names its file.
};

/// What publishing would write, and what speaks against it. Writes nothing. The job has its `game`; without `images` it
/// may run on any thread.
Publication planPublication(const ExportJob& job);

} // namespace jw::inline formats
