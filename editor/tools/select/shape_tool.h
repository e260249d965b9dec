#pragma once

#include "editor/tools/grips/grip_tool.h"

namespace jw::inline tools {

/// Edits one shape of a body: its place in the body, its size, its angle and its vertices.
class ShapeTool : public GripTool {
public:
    ShapeTool();

    /// Makes it the shape at or nearest to that point, of the body that is selected.
    void chooseShape(const ToolContext& context, Vec2 point);

    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    bool doubleClick(const ToolContext& context, const Pointer& pointer) override;
    bool key(const ToolContext& context, ToolKey key) override;
    bool reset() override;
    Qt::CursorShape cursor() const override;
    void paint(const ToolContext& context, Overlay& overlay) const override;

private:
    std::unique_ptr<Gesture> pressBeside(const ToolContext& context, const Pointer& pointer) override;
    /// Null unless one body is selected.
    const Shape* shape(const ToolContext& context) const;
    Grips gripsFor(const ToolContext& context);
    void addVertexGrips(Grips& grips, const ToolContext& context, const Shape& shape);

    std::size_t index_ = 0;
    std::optional<std::size_t> vertex_; ///< The last one that was touched, which Delete removes.
    Handle vertexBody_ = Handle::None;
    quint64 pressRevision_ = 0;
};

} // namespace jw::inline tools
