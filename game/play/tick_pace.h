#pragma once

#include "game/sim/frame.h"

#include <algorithm>

namespace jw::inline play {

/// Tells when ticks are too slow for a picture to wait for, and are better played in the background.
class TickPace {
public:
    TickPace() = default;
    /// With very many moving things, not even the first tick is trusted to be quick.
    explicit TickPace(const Frame& first) : slowTicks_(first.poses.size() > manyMovingThings ? slowInARow : 0) {}

    /// How long a tick took.
    void note(double seconds) { slowTicks_ = seconds >= slowSeconds ? std::min(slowTicks_ + 1, slowInARow) : 0; }
    bool isSlow() const { return slowTicks_ >= slowInARow; }

private:
    static constexpr double slowSeconds = 0.03;
    static constexpr std::size_t manyMovingThings = 2000;
    static constexpr int slowInARow = 3;

    int slowTicks_ = 0;
};

} // namespace jw::inline play
