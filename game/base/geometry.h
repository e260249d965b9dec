#pragma once

#include "game/base/math.h"

#include <optional>
#include <span>

/// Plane geometry on outlines, which are closed, and lines, which are open.
namespace jw::inline base {

/// Points closer than this are one point: Box2D cannot tell them apart.
inline constexpr double weldDistance = 0.006;
/// The most vertices that Box2D takes in one polygon.
inline constexpr std::size_t maxConvexVertices = 8;

/// Positive for a counter-clockwise outline.
double signedArea(std::span<const Vec2> outline);
Bounds boundsOf(std::span<const Vec2> points);
Points transformed(std::span<const Vec2> points, const Pose& frame);
/// Counter-clockwise from the bottom left.
Points rectangleCorners(const Pose& centre, Vec2 size);
Bounds rectangleBounds(const Pose& centre, Vec2 size);
/// Counter-clockwise.
Points circlePoints(Vec2 centre, double radius, int count);

bool outlineContains(std::span<const Vec2> outline, Vec2 point);
Vec2 nearestOnSegment(Vec2 a, Vec2 b, Vec2 point);
double distanceToLine(std::span<const Vec2> points, bool closed, Vec2 point);
/// Where two segments pass through each other. Touching is no crossing.
std::optional<Vec2> segmentCrossing(Vec2 a, Vec2 b, Vec2 c, Vec2 d);
/// A place where the outline crosses itself.
std::optional<Vec2> selfCrossing(std::span<const Vec2> outline);

/// Without the points that lie within weldDistance of the one before, or for a closed line of the first.
Points welded(std::span<const Vec2> points, bool closed);
/// Drops the points that lie within `tolerance` of the line that remains.
Points simplified(std::span<const Vec2> points, bool closed, double tolerance);
/// Convex counter-clockwise pieces that cover a simple outline, each of which b2PolygonShape::Set accepts.
/// Slivers too thin for it are left out, so the result is empty if the outline has no area to speak of.
std::vector<Points> decompose(std::span<const Vec2> outline);

} // namespace jw::inline base
