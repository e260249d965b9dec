#pragma once

#include "game/draw/draw_list.h"
#include "game/level/level.h"

namespace jw::inline draw {

/// The same as drawGhost(), for an object of the level, in the sprites or the material that it wears.
void drawDressedGhost(DrawList& list, const Level& level, PictureSource& pictures, const Object& object,
                      const Pose& pose, double opacity);

} // namespace jw::inline draw
