#pragma once

#include "editor/tools/paint/paint_tool.h"

/// The drags of the paint tool, each begun with the press. The tool must outlive them.
namespace jw::inline tools {

/// The layer that a first stroke with that brush makes.
Object layerFor(const Level& level, const CellStamp& brush);

/// With the pencil, the eraser, a figure or the bucket.
std::unique_ptr<Gesture> startStroke(PaintTool& tool, const ToolContext& context, const Pointer& pointer, bool erases);
/// The brush must be one material.
std::unique_ptr<Gesture> startSlope(PaintTool& tool, const ToolContext& context, const Pointer& pointer);
/// Takes cells as the brush: the current layer's, or where it has none, those of the layer under the pointer.
std::unique_ptr<Gesture> startCapture(PaintTool& tool, const ToolContext& context, const Pointer& pointer);
/// These two need a layer.
std::unique_ptr<Gesture> startCellSelection(PaintTool& tool, const ToolContext& context, const Pointer& pointer);
std::unique_ptr<Gesture> startCellMove(PaintTool& tool, const ToolContext& context, const Pointer& pointer);

} // namespace jw::inline tools
