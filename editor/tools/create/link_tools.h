#pragma once

#include "editor/tools/create/pair_tool.h"

namespace jw::inline tools {

/// Wires a sender to a target.
class WireTool : public PairTool {
public:
    WireTool() : PairTool(ink::wire) {}

private:
    QString advice() const override;
    std::optional<End> endAt(const ToolContext& context, const Pointer& pointer) const override;
    void join(const ToolContext& context, const End& first, const End& second) const override;
};

/// Makes a zone or sprite ride on something, or on nothing.
class AttachTool : public PairTool {
public:
    AttachTool() : PairTool(ink::joint) {}

private:
    QString advice() const override;
    std::optional<End> endAt(const ToolContext& context, const Pointer& pointer) const override;
    void join(const ToolContext& context, const End& first, const End& second) const override;
};

} // namespace jw::inline tools
