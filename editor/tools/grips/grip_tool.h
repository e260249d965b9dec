#pragma once

#include "editor/tools/grips/grip.h"

namespace jw::inline tools {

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
    GripTool(const char* hint, GripSet::Source source, GripSet::Ghosts ghosts = {})
        : hint_(hint), grips_(std::move(source), std::move(ghosts)) {}
    virtual std::unique_ptr<Gesture> pressBeside(const ToolContext& context, const Pointer& pointer) = 0;
    bool isOnGrip() const { return grips_.lit().has_value(); }

private:
    const char* hint_;
    GripSet grips_;
};

} // namespace jw::inline tools
