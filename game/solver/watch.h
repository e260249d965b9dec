#pragma once

#include "game/solver/solver.h"

#include <chrono>

namespace jw::solver {

/// Says when to give up: on a cancel, or when the time is over. Any thread may ask.
class Watch {
    using Clock = std::chrono::steady_clock;

public:
    Watch(double seconds, std::stop_token stop) : limit_(seconds), stop_(std::move(stop)) {}

    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    bool expired() const { return stop_.stop_requested() || seconds() >= limit_; }
    /// Once expired().
    SearchEnd reason() const { return stop_.stop_requested() ? SearchEnd::Cancelled : SearchEnd::OutOfTime; }
    const std::stop_token& token() const { return stop_; }
    /// Counted from the same start. No search may be running.
    void setLimit(double seconds) { limit_ = seconds; }

private:
    Clock::time_point start_ = Clock::now();
    double limit_;
    std::stop_token stop_;
};

} // namespace jw::solver
