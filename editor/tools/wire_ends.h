#pragma once

#include "editor/tools/tool.h"

namespace jw::inline tools {

/// What a wire from that sender means when it is dropped there, or Handle::None: a body and not the sprite that dresses
/// it, and a group that spawns and not its member.
Handle wireTargetAt(const ToolContext& context, const Object& sender, Vec2 point);

} // namespace jw::inline tools
