#pragma once

#include "game/replay/reach.h"

#include <optional>

namespace jw::inline solver {

/// How high and how far a player with one set of abilities gets.
class Jumps {
public:
    Jumps(const Player& feel, Vec2 gravity);

    double height() const { return reach_.height(); }
    /// How long it flies while it gains `rise`.
    int ticks(double rise) const { return reach_.to(rise).ticks; }
    /// How far the feet can fly sideways while they gain `rise`, with `boost` more height than a jump gives.
    /// Nothing if that is too high.
    std::optional<double> carry(double rise, double boost = 0) const;

private:
    Reach reach_;
    double gravity_;
    double runSpeed_;
    double dash_; ///< How far it carries, on the level.
};

} // namespace jw::inline solver
