#include "game/play/tick_clock.h"

#include "game/base/math.h"

#include <algorithm>
#include <chrono>

namespace jw::inline play {

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void TickClock::reset() {
    owed_ = 0;
    lost_ = 0;
    lagging_ = false;
}

int TickClock::advance(double seconds, const std::function<bool()>& tick) {
    constexpr double longestGap = 0.25; // A longer one is a stall, such as a dragged window, and is not made up.
    constexpr double budget = 0.025;
    seconds = std::clamp(seconds, 0.0, longestGap);
    const double due = seconds * speed_ * ticksPerSecond;
    owed_ += due;
    const double start = now_();
    int ran = 0;
    while (owed_ >= 1 - 1e-9 && (ran == 0 || now_() - start < budget) && tick()) {
        owed_ = std::max(owed_ - 1, 0.0);
        ++ran;
    }
    const double dropped = std::floor(owed_);
    owed_ -= dropped;
    // At a low speed a tick is due only in some pictures, so one picture may drop more than was due in it.
    if (due > 0)
        lost_ = std::min(lost_ + (dropped / due - lost_) * std::min(seconds, 0.1), 1.0);
    lagging_ = lost_ > (lagging_ ? 0.04 : 0.12);
    return ran;
}

} // namespace jw::inline play
