#pragma once

#include "game/project/game_source.h"

namespace jw::inline project {

/// The level at `path`, as the game plays it. A room that has a door needs no player of its own, unless the game starts
/// there: it is lent a plain one at its first door, with the project's feel and skin.
Level playedLevel(const GameSource& game, const std::string& path, Level level);
Result<Level> loadPlayedLevel(const GameSource& game, const std::string& path);
bool hasLentPlayer(const Level& level);
/// Or Handle::None.
Handle firstDoorOf(const Level& level);

} // namespace jw::inline project
