#pragma once

#include "game/level/tiles/ground.h"

namespace jw::inline level {

/// A piece that is a hazard or a ladder, as a zone without an id.
Object zoneOfPiece(const Ground& ground, const GroundPiece& piece);
/// A piece that is solid, as a shape of a body at `origin`.
Shape shapeOfPiece(const Ground& ground, const GroundPiece& piece, Vec2 origin);

/// The pieces that meet the area and stop things from every side, as shapes of a body at the origin.
std::vector<Shape> solidsIn(const Ground& ground, const Bounds& area);

/// The collision of terrain or of a solid tile layer as plain objects, for engines that know no cells: hidden static
/// bodies, hazards and ladders. Their ids begin with the layer's, and are new to the level.
std::vector<Object> bakedGround(const Level& level, const Object& layer);

} // namespace jw::inline level
