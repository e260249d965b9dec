#pragma once

#include "app/commands/command.h"
#include "game/hosts/qt/fwd.h"

namespace jw::inline commands {

/// problemsWithPictures(), with the sheets whose size does not fit their tilesets.
Problems problemsWithSheets(const LoadedLevel& loaded, ImageStore& images);

/// Of a project and each of its levels, or of a lone level, with the ways between levels. A problem names its file, as
/// pathAsGiven() spells it, unless that is `asked`. `see` is shown each level that could be read.
Problems gameProblems(const LoadedGame& game, const QString& asked, ImageStore& images,
                      const std::function<void(const Level&)>& see = {});

} // namespace jw::inline commands
