#pragma once

#include "editor/formats/tmx/import/level_builder.h"

/// What another game's code did about the player's feet, and a map therefore leaves out.
namespace jw::inline formats::tmx {

/// Moves a player that starts inside the ground to the nearest free place, with what rides on it.
void freePlayer(Level& level);
/// Puts an invisible one-way ledge on top of each ladder, and across it where it runs through a floor.
void addLadderLedges(LevelBuilder& builder, const Bounds& area);
/// Lays a floor under the area if the level has no ground at all, and says whether it did.
bool addFloor(LevelBuilder& builder, const Bounds& area);

} // namespace jw::inline formats::tmx
