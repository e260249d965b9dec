#pragma once

#include "editor/tools/tool.h"

/// Angles and lengths, as gestures round them and show them.
namespace jw::inline tools {

/// The nearest multiple of 15 degrees.
double toAngleStep(double degrees);
/// The direction in degrees.
double angleOf(Vec2 direction);
/// With Shift, the point at a multiple of 15 degrees from `from`.
Vec2 lockedDirection(Vec2 from, Vec2 to, const Pointer& pointer);
/// With Shift, only the larger part of a move.
Vec2 lockedAxis(Vec2 offset, const Pointer& pointer);

/// Such as "2.5 m", "30°" and "3 × 1 m", in the user's locale.
QString metresText(double metres);
QString degreesText(double degrees);
QString sizeText(Vec2 size);
QString offsetText(Vec2 offset);

} // namespace jw::inline tools
