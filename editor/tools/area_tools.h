#pragma once

#include "editor/tools/grip.h"

namespace jw {

/// A tool whose handles come first, and which otherwise does its own thing.
class GripTool : public Tool {
public:
    QString hint() const override;
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    bool doubleClick(const ToolContext& context, const Pointer& pointer) override;
    void hover(const ToolContext& context, const Pointer& pointer) override { grips_.hover(context, pointer); }
    void leave() override { grips_.leave(); }
    Qt::CursorShape cursor() const override { return grips_.lit() ? grips_.lit()->cursor : Qt::CrossCursor; }
    void paint(const ToolContext& context, Overlay& overlay) const override { grips_.paint(context, overlay); }

protected:
    /// `hint` is a JW_TEXT.
    GripTool(const char* hint, GripSet::Source source) : hint_(hint), grips_(std::move(source)) {}
    virtual std::unique_ptr<Gesture> pressBeside(const ToolContext& context, const Pointer& pointer) = 0;
    GripSet& grips() { return grips_; }

private:
    const char* hint_;
    GripSet grips_;
};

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

} // namespace jw
