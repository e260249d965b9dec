#pragma once

#include "game/draw/draw_list.h"
#include "game/level/level.h"

namespace jw::inline draw {

/// The colours of the ground under a sky.
struct GroundColours {
    Colour earth;
    Colour grass;
    bool flowers = false;
};
GroundColours groundUnder(Sky sky);

/// Fills the whole picture. Its far and near parts slide past at their own rates as the view moves.
void drawSky(DrawList& list, const Settings& settings, double seconds);
/// The same as it is at the origin, wherever the view is, which a painter need paint only once.
void drawStillSky(DrawList& list, const Settings& settings);

} // namespace jw::inline draw
