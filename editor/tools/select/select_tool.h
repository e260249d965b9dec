#pragma once

#include "editor/tools/grips/grip.h"

namespace jw::inline tools {

/// Picks, moves, resizes and turns objects, and offers the handles of paths, wires and joints.
class SelectTool : public Tool {
public:
    /// `open` is called for a double click on an object that has no members to go into.
    explicit SelectTool(std::function<void(Handle)> open = {});

    /// What the selection turns and flips about: its centre, unless the designer has dragged the pivot elsewhere.
    Vec2 pivot(const ToolContext& context) const;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    bool doubleClick(const ToolContext& context, const Pointer& pointer) override;
    void hover(const ToolContext& context, const Pointer& pointer) override;
    void leave() override;
    bool reset() override;
    Qt::CursorShape cursor() const override;
    void paint(const ToolContext& context, Overlay& overlay) const override;

private:
    struct Measured {
        Handle group;
        quint64 revision;
        Bounds bounds;
    };
    Grips gripsFor(const ToolContext& context);
    void paintHovered(const ToolContext& context, Overlay& overlay) const;

    std::function<void(Handle)> open_;
    GripSet grips_;
    Handle hovered_ = Handle::None;
    mutable std::optional<Measured> measured_; ///< A large group is not measured again for each move of the mouse.
    const char* hoveredKind_ = "";
    bool overCells_ = false;
    bool overSelection_ = false;
    std::optional<Vec2> pivot_;
    Handles pivotOwners_; ///< The selection that the pivot was placed for.
};

} // namespace jw::inline tools
