#pragma once

#include "editor/tools/overlay.h"
#include "game/level/level.h"

namespace jw::inline tools {

struct Contour {
    Points points; ///< In the world.
    bool closed = true;
};

Contour contourOf(const Shape& shape, const Pose& body, int circleSides = 32);
/// The lines by which an object is picked, outlined and snapped to.
std::vector<Contour> silhouette(const Level& level, const Object& object, int circleSides = 32);
/// 0 inside it.
double distanceToObject(const Level& level, const Object& object, Vec2 point);
void paintContour(Overlay& overlay, const Contour& contour, QColor colour, double fill = 0,
                  Qt::PenStyle style = Qt::SolidLine);
/// Outlines it, and rings a joint.
void paintSilhouette(Overlay& overlay, const Level& level, const Object& object, QColor colour, double fill = 0);
/// As hovering does. A container, or a crowd, gets one box.
void paintHighlight(Overlay& overlay, const Level& level, std::span<const Handle> handles);
void paintHighlight(Overlay& overlay, const Bounds& bounds);

/// A path's points in the world, from the object's own position to the far end.
Points waypointsOf(const Object& object);

} // namespace jw::inline tools
