#pragma once

#include "editor/workbench/fwd.h"
#include "game/level/level.h"

/// Turns the picture that one pickup, key or the like wears into the look of all of its sort.
namespace jw::inline panels {

bool canBecomeLook(const Level& level, Handle sprite);
/// In the current level, as one step, and then in its project if it has one. The sprite goes.
void makeLookOf(Workbench& workbench, Handle sprite);
/// In a banner, if the level is a project's and the sprite can become one.
void offerToMakeLook(Workbench& workbench, Handle sprite);

} // namespace jw::inline panels
