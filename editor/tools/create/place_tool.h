#pragma once

#include "editor/tools/create/pieces.h"
#include "editor/tools/grips/grip_tool.h"

namespace jw::inline tools {

/// Places a piece: a drag draws it, and a click gives its default size. A level has one player, which is moved.
class PlaceTool : public GripTool {
public:
    /// Called once the object is in the level.
    using Placed = std::function<void(Handle)>;
    explicit PlaceTool(const Object& piece, Placed placed = {});
    explicit PlaceTool(Piece piece) : PlaceTool(makePiece(piece)) {}
    explicit PlaceTool(Kind kind) : PlaceTool(makePiece(kind)) {}

    void hover(const ToolContext& context, const Pointer& pointer) override;
    void leave() override;
    void paint(const ToolContext& context, Overlay& overlay) const override;

private:
    std::unique_ptr<Gesture> pressBeside(const ToolContext& context, const Pointer& pointer) override;

    Object piece_;
    Placed placed_;
    std::optional<Pointer> pointer_; ///< Where the next piece is outlined.
    std::optional<Vec2> releasedAt_; ///< Until the pointer leaves there, no outline covers what was just placed.
    bool justPlaced_ = false;
};

} // namespace jw::inline tools
