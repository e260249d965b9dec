#pragma once

#include "game/sim/frame.h"

#include <algorithm>
#include <chrono>
#include <functional>

namespace jw::inline draw {

/// Tells when ticks are too slow for the UI thread to wait for, and are better played in the background.
class TickPace {
public:
    TickPace() = default;
    /// With very many moving things, not even the first tick is trusted to be quick.
    explicit TickPace(const Frame& first) : slowTicks_(first.poses.size() > manyMovingThings ? slowInARow : 0) {}

    /// Does the work, on any thread, and says whether it was slow.
    static bool takesLong(const std::function<void()>& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::steady_clock::now() - start >= std::chrono::milliseconds(30);
    }
    void note(bool tookLong) { slowTicks_ = tookLong ? std::min(slowTicks_ + 1, slowInARow) : 0; }
    bool isSlow() const { return slowTicks_ >= slowInARow; }

private:
    static constexpr std::size_t manyMovingThings = 2000;
    static constexpr int slowInARow = 3;

    int slowTicks_ = 0;
};

} // namespace jw::inline draw
