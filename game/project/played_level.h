#pragma once

#include "game/project/game_source.h"

namespace jw::inline project {

/// A room that has a door needs no player of its own, unless it is where its project, or a game without one, starts.
bool borrowsPlayer(const GameSource& game, const std::string& path, const Level& level);
/// The level at `path`, as the game plays it. If it borrows a player, it is lent a plain one at its first door, with
/// the project's feel and skin.
Level playedLevel(const GameSource& game, const std::string& path, Level level);
Result<Level> loadPlayedLevel(const GameSource& game, const std::string& path);
bool hasLentPlayer(const Level& level);
/// Or Handle::None.
Handle firstDoorOf(const Level& level);

} // namespace jw::inline project
