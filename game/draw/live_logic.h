#pragma once

#include "game/draw/poses.h"

namespace jw::inline draw {

/// Over a playtest: the wires and logic gates, lit while they are on.
void drawLiveLogic(DrawList& list, const Level& level, const Scene& scene, const Poses& poses, const Frame& frame);

} // namespace jw::inline draw
