#pragma once

#include "game/draw/draw_list.h"
#include "game/sim/fwd.h"

namespace jw::inline draw {

/// What the physics sees: shapes, joints, contacts, bounding boxes, centres of mass, and who sleeps.
void drawPhysicsOverlay(DrawList& list, const DebugView& view);

} // namespace jw::inline draw
