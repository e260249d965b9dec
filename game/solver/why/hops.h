#pragma once

#include "game/solver/search/search_context.h"
#include "game/solver/why/why.h"

namespace jw::inline solver {

/// Measures jumps that the map does not have, and says what is wrong with them.
class Hops {
public:
    /// Of the world as it is after those inputs.
    Hops(SearchContext& context, const InputScript& input);

    /// From a spot to a place for the feet, by its length and height alone. Unknown if those are in order.
    BlockedJump measure(int from, Vec2 to, const Jumps& jumps) const;
    /// Finds what lies in the way of a measured jump, if anything. A gate counts only with `gates`.
    void inspect(BlockedJump& jump, const Jumps& jumps, bool gates = false) const;
    /// How far it is from being possible, in metres more or less.
    static double costOf(const BlockedJump& jump);

private:
    using Piece = SolidShapes::Piece;
    /// Whether there is harmless ground all the way.
    bool isWalk(const BlockedJump& jump) const;
    /// The nearest to `from` in the box.
    const Piece* obstacleIn(const Bounds& box, Vec2 from, bool gates) const;
    const Piece* obstacleOver(Vec2 from, Vec2 to, double y, bool gates) const;
    /// The height of the best opening through which the way might lead past that piece, and the piece that roofs it.
    std::pair<double, const Piece*> openingAt(const Piece& piece, const BlockedJump& jump, double top,
                                              bool gates) const;

    const LevelFacts& facts_;
    const SpotMap& map_;
    Handles moving_; ///< In order.
    std::optional<SolidShapes> solids_;
    Budget::Claim claim_;
};

} // namespace jw::inline solver
