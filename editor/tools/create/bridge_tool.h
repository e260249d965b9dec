#pragma once

#include "editor/tools/tool.h"

namespace jw::inline tools {

/// Lays a group of planks, hinged to each other and to whatever lies at the two ends.
class BridgeTool : public Tool {
public:
    static constexpr int mostPlanks = 200;
    /// 0 chooses the number from the length.
    void setPlankCount(int count) { planks_ = count; }

    QString hint() const override;
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) override;

private:
    int planks_ = 0;
};

} // namespace jw::inline tools
