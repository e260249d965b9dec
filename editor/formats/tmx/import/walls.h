#pragma once

#include "game/base/box_tree.h"
#include "game/level/level.h"
#include "game/level/tiles/ground.h"

namespace jw::inline formats::tmx {

/// The fixed ground of one level, painted or built.
class Walls {
public:
    explicit Walls(const Level& level);

    /// Whether something there stops the player from every side.
    bool fill(Vec2 point) const { return has(point, false); }
    /// The same, or is a one-way ledge.
    bool bear(Vec2 point) const { return has(point, true); }
    /// The shapes that meet the area and stop the player from every side, in the world.
    std::vector<Shape> within(const Bounds& area) const;

private:
    bool has(Vec2 point, bool ledges) const;

    std::vector<Ground> grounds_;
    std::vector<Shape> shapes_;
    BoxTree tree_;
};

} // namespace jw::inline formats::tmx
