#pragma once

#include "game/draw/poses.h"
#include "game/draw/role_looks.h"

/// What a frame of play has besides the level's objects.
namespace jw::inline draw {

void drawShots(DrawList& list, const Frame& frame, const RoleLooks& roles, double seconds);
void drawMouseDrag(DrawList& list, const std::array<Vec2, 2>& ends);
/// The wires and logic gates, lit while they are on.
void drawLiveLogic(DrawList& list, const Level& level, const Scene& scene, const Poses& poses, const Frame& frame);

} // namespace jw::inline draw
