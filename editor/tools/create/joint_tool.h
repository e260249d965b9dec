#pragma once

#include "editor/tools/create/pair_tool.h"

namespace jw::inline tools {

/// Makes one type of joint between two bodies, or a body and the world; a gear, between two joints.
class JointTool : public PairTool {
public:
    explicit JointTool(JointType type) : PairTool(ink::joint), type_(type) {}

private:
    QString advice() const override;
    std::optional<End> endAt(const ToolContext& context, const Pointer& pointer) const override;
    void join(const ToolContext& context, const End& first, const End& second) const override;

    JointType type_;
};

} // namespace jw::inline tools
