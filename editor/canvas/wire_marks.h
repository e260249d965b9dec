#pragma once

#include "editor/operations/wiring.h"
#include "editor/tools/tool.h"

class QFontMetrics;

namespace jw::inline canvas {

/// The object's wires. Those that leave or enter the selection are bold, and have a label with their action; the
/// others have that opacity.
void paintWires(Overlay& overlay, const ToolContext& context, Handle sender, double opacity);
/// The wire whose label is at that point of the widget, while one object is selected.
std::optional<WireRef> wireLabelAt(const ToolContext& context, const QFontMetrics& metrics, QPointF point);
/// The wire that runs past that point, away from its ends.
std::optional<WireRef> wireNear(const ToolContext& context, Vec2 point);

} // namespace jw::inline canvas
