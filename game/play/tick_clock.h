#pragma once

#include <functional>

namespace jw::inline play {

/// Gives seconds from any start, on any thread. All that play knows of real time comes from one.
using Clock = std::function<double()>;
double steadySeconds();

/// Turns real time into ticks, 60 a second times a speed. Time that the ticks cannot keep up with is dropped, so that
/// the game slows down and the window stays responsive.
class TickClock {
public:
    explicit TickClock(Clock now) : now_(std::move(now)) {}

    void setSpeed(double speed) { speed_ = speed; }
    double speed() const { return speed_; }
    /// Forgets the time that is owed, as after a pause.
    void reset();
    /// Once a picture: lets `seconds` pass, and calls `tick` for each one due, for as long as a picture can wait.
    /// `tick` returns false if it cannot run now, and the rest are dropped. Returns how many ran.
    int advance(double seconds, const std::function<bool()>& tick);
    /// How far real time has gone from the last tick towards the next, from 0 to 1.
    double blend() const { return owed_; }
    /// Whether the game has lately been running noticeably slower than asked.
    bool lagging() const { return lagging_; }

private:
    Clock now_;
    double speed_ = 1;
    double owed_ = 0;
    double lost_ = 0; ///< The recent share of time that was dropped.
    bool lagging_ = false;
};

} // namespace jw::inline play
