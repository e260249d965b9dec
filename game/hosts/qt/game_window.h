#pragma once

#include "game/project/game_source.h"

#include <QString>

namespace jw::inline qt {

struct GameWindowOptions {
    std::vector<std::string> following; ///< Levels to play after a lone one.
    const char* levelTitle;             ///< The window's title for a lone level, whose name is "%1".
    void (*say)(const QString& notice);
};

/// Plays a game in a window of its own, with sound and saved games, until the player quits or it cannot go on.
Failure playInWindow(const GameSource& source, GameWindowOptions options);

} // namespace jw::inline qt
