#pragma once

#include "editor/formats/format.h"
#include "editor/formats/web/web_contents.h"

namespace jw::inline formats {

struct GameLevel {
    std::string path; ///< Absolute.
    Level level;
};

/// Adds the levels, and the project if there is one, with the images and sounds that they name. Each level stands
/// alone, and has only what play needs. Their names stay as `simulate` prints them.
void shipGame(const ExportJob& job, std::span<const GameLevel> levels, WebContents& contents);

} // namespace jw::inline formats
