#pragma once

#include "editor/tools/tool.h"

namespace jw::inline tools {

/// Draws an outline point by point, or freehand by dragging.
class OutlineTool : public Tool {
public:
    /// Carve takes the outline out of the static ground under it.
    enum class Makes : std::uint8_t { Polygon, Chain, Carve };
    explicit OutlineTool(Makes makes) : makes_(makes) {}

    QString hint() const override;
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    bool doubleClick(const ToolContext& context, const Pointer& pointer) override;
    void hover(const ToolContext& context, const Pointer& pointer) override;
    void leave() override { next_.reset(); }
    bool key(const ToolContext& context, ToolKey key) override;
    bool reset() override;
    void paint(const ToolContext& context, Overlay& overlay) const override;

private:
    class Freehand;
    Vec2 pointFor(const ToolContext& context, const Pointer& pointer) const;
    bool closesAt(const ToolContext& context, Vec2 point) const;
    void finish(const ToolContext& context, bool closed);

    Makes makes_;
    Points points_;
    std::optional<Vec2> next_;
};

} // namespace jw::inline tools
