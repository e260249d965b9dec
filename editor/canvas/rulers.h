#pragma once

#include "editor/tools/canvas_view.h"

#include <optional>

class QImage;
class QPainter;
class QPalette;

namespace jw::inline canvas {

inline constexpr int rulerWidth = 20;

/// Over an opaque picture of the view. Lines that would crowd are left out.
void paintGrid(QImage& picture, const CanvasView& view, double grid);
/// Along the top and the left, in metres, with the selection's extent and the pointer's place.
void paintRulers(QPainter& painter, const CanvasView& view, const QPalette& palette, const Bounds& selection,
                 std::optional<Vec2> pointer);

} // namespace jw::inline canvas
