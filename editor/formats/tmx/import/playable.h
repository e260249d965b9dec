#pragma once

#include "editor/formats/tmx/import/level_builder.h"

namespace jw::inline formats::tmx {

/// Gives an imported level what another game's code gave the map: its edges, the end of it, and a player.
void makePlayable(LevelBuilder& builder, bool addsPlayer);
/// Puts the player on safe ground within the area or on its top, or else in its middle, and says whether it found any.
bool addPlayer(Level& level, Object player, const Bounds& area);
bool hasGoal(const Level& level);
inline constexpr std::string_view noGoalCode = "no-goal";
Problem noGoalNote();
/// The map in the level.
Bounds areaOf(const Map& map, const Scale& scale);

} // namespace jw::inline formats::tmx
