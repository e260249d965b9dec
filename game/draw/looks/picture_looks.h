#pragma once

#include "game/draw/draw_list.h"
#include "game/level/level.h"

namespace jw::inline draw {

/// A sprite that stands at `pose`. `mirrored` flips it about that pose, as when the player faces the other way.
void drawSprite(DrawList& list, PictureSource& pictures, const Sprite& sprite, const Pose& pose, double seconds,
                bool mirrored);
/// The same repeated across the shapes of a body that stands at `bodyPose`.
void drawSpriteFill(DrawList& list, PictureSource& pictures, const Sprite& sprite, const Pose& pose, const Body& body,
                    const Pose& bodyPose, double seconds);

/// The cells in view of a tile layer.
void drawTiles(DrawList& list, PictureSource& pictures, const Level& level, const Object& object, const Tiles& tiles,
               double seconds);

} // namespace jw::inline draw
