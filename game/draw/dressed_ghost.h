#pragma once

#include "game/draw/draw_list.h"
#include "game/level/level.h"
#include "game/sim/fwd.h"

namespace jw::inline draw {

/// The same as drawGhost(), for an object of the level, in the sprites or the material that it wears.
void drawDressedGhost(DrawList& list, const Level& level, PictureSource& pictures, const Object& object,
                      const Pose& pose, double opacity);
/// The level's player as it was at a moment of play, in its skin. Nothing if the level has none.
void drawPlayerGhost(DrawList& list, const Level& level, PictureSource& pictures, const PlayerFrame& player,
                     double opacity);

} // namespace jw::inline draw
