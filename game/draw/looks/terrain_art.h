#pragma once

#include "game/draw/draw_list.h"
#include "game/level/tiles/terrain_pictures.h"

namespace jw::inline draw {

/// The colour that stands for a material's art from afar; nothing if it has none, or any of its tiles cannot be had.
std::optional<Colour> colourOfArt(PictureSource& pictures, const Level& level, const Material& material);
void drawTerrainPicture(DrawList& list, PictureSource& pictures, const TerrainPicture& picture, double seconds);

} // namespace jw::inline draw
