#pragma once

#include "game/base/math.h"

#include <optional>

namespace jw::inline draw {

/// Cuts an outline down to a box. A concave one may come out with edges that double back along the box.
void clipOutline(Points& outline, const Bounds& box);

/// The part of a segment that is inside a box, as shares of the way from `a` to `b`.
struct Stretch {
    double from = 0;
    double to = 1;
};
std::optional<Stretch> clipSegment(Vec2 a, Vec2 b, const Bounds& box);

} // namespace jw::inline draw
