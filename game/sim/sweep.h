#pragma once

#include "game/base/math.h"

#include <optional>

namespace jw::inline sim {

/// An upright box that moves in a straight line during a tick.
struct Sweep {
    Vec2 from;
    Vec2 to;
    Vec2 size;

    Bounds bounds() const {
        Bounds bounds = Bounds::around(from, size);
        bounds.add(Bounds::around(to, size));
        return bounds;
    }
};

/// A rectangle fixed in a frame that moves during a tick.
struct MovingRectangle {
    Pose before;
    Pose after;
    Pose local;
    Vec2 size;
};

/// The share of the tick after which they first overlap, however fast they pass. Merely touching is not enough.
std::optional<double> firstOverlap(const Sweep& box, const Pose& rectangle, Vec2 size);
std::optional<double> firstOverlap(const Sweep& box, const MovingRectangle& rectangle);

} // namespace jw::inline sim
