#pragma once

#include "game/base/box_tree.h"
#include "game/base/cancelled.h"
#include "game/level/level.h"

#include <functional>
#include <span>

namespace jw::inline replay {

class Rewindable;

/// A copy of the solid shapes of a world at one tick, as convex pieces. Any number of threads may read it at once.
class SolidShapes {
public:
    struct Piece {
        Points points; ///< Counter-clockwise, or the two ends of an edge.
        Handle object = Handle::None;
        BodyType type = BodyType::Static;
        bool oneWay = false;
        double springboard = 0;
        bool deadly = false;

        /// Calls `visit` with the left and right end of each edge that can be stood on.
        void forEachTop(const std::function<void(Vec2, Vec2)>& visit) const;
        bool meets(const Bounds& box) const;
    };

    /// `others` are pieces that the world does not have, such as hazards. A cancel leaves it incomplete.
    SolidShapes(Rewindable& world, std::vector<Piece> others, const Cancelled& cancelled);
    /// About what one takes, with that many others, while it is made.
    static std::size_t bytesFor(Rewindable& world, std::size_t others);

    std::span<const Piece> pieces() const { return pieces_; }
    /// Whether `test` is true of a piece that meets the box.
    bool any(const Bounds& box, const std::function<bool(const Piece&)>& test) const;
    /// The height of the highest open ground straight under a point, down to `depth` below it.
    std::optional<double> floorUnder(Vec2 point, double depth) const;

private:
    std::vector<Piece> pieces_;
    BoxTree tree_;
};

} // namespace jw::inline replay
