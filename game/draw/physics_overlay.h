#pragma once

#include "game/draw/draw_list.h"

namespace jw {

struct DebugView;

/// What the physics sees: shapes, joints, contacts, bounding boxes, centres of mass, and who sleeps.
void drawPhysicsOverlay(DrawList& list, const DebugView& view);

} // namespace jw
