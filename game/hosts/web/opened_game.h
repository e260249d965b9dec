#pragma once

#include "game/hosts/web/sheet_pictures.h"
#include "game/project/game_source.h"
#include "game/project/held_files.h"

namespace jw::inline web {

/// An instance of the module holds one game.
struct OpenedGame {
    HeldFiles files;
    SheetPictures pictures{files};
    std::optional<GameSource> source; ///< JavaScript plays nothing before it has opened this.
    Failure refusal;                  ///< Of the last export that failed.
};
OpenedGame& openedGame();

} // namespace jw::inline web
