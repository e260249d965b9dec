#pragma once

#include "editor/tools/tool.h"

namespace jw::inline tools {

/// Shows the distance, the rise, the run and the angle between two points.
class MeasureTool : public Tool {
public:
    /// The last measurement, as it is shown; empty if there is none.
    QString reading() const;

    QString hint() const override;
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;
    bool reset() override;
    void paint(const ToolContext& context, Overlay& overlay) const override;

private:
    class Drag;
    Vec2 from_;
    Vec2 to_;
};

} // namespace jw::inline tools
