#pragma once

#include "editor/tools/grips/grip_tool.h"

namespace jw::inline tools {

/// Sets the bounds that stop the player and the camera.
class BoundsTool : public GripTool {
public:
    BoundsTool();

private:
    std::unique_ptr<Gesture> pressBeside(const ToolContext& context, const Pointer& pointer) override;
};

/// Sets the part of a zone that acts.
class HitboxTool : public GripTool {
public:
    HitboxTool();

private:
    std::unique_ptr<Gesture> pressBeside(const ToolContext& context, const Pointer& pointer) override;
};

/// Adds waypoints to the end of the selected mover's path. A static body becomes a mover.
class PathTool : public GripTool {
public:
    PathTool();

private:
    std::unique_ptr<Gesture> pressBeside(const ToolContext& context, const Pointer& pointer) override;
};

} // namespace jw::inline tools
