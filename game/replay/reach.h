#pragma once

#include "game/level/level.h"

namespace jw::inline replay {

/// How high and how far a running, held jump carries, measured by playing it on a bare ledge.
class Reach {
public:
    struct Flight {
        double across = 0;
        int ticks = 0;
    };

    /// With the player's air jumps, and its dash at the top of the jump. The values must be those of a level without
    /// errors.
    Reach(const Player& player, Vec2 gravity);

    double height() const { return height_; }
    /// Where it comes down through that height over the take-off. Above height(), the top of the jump.
    Flight to(double rise) const;

private:
    /// Falling halves of flights, from the top down, as offsets from the take-off.
    struct Descent {
        int firstTick = 0;
        Points points;
    };
    std::vector<Descent> descents_;
    double height_ = 0;
};

} // namespace jw::inline replay
