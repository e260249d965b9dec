#pragma once

#include "game/solver/solver.h"

#include <atomic>
#include <chrono>
#include <utility>

namespace jw::inline solver {

/// Says when to give up: on a cancel, when the time is over, or when more memory is claimed than there is. Any thread
/// may ask.
class Budget {
    using Clock = std::chrono::steady_clock;

public:
    /// The memory that one owner holds, counted against the limit while this lives.
    class Claim {
    public:
        explicit Claim(const Budget& budget, std::size_t bytes = 0) : budget_(budget) { add(bytes); }
        ~Claim() { release(); }
        Claim(const Claim&) = delete;
        Claim& operator=(const Claim&) = delete;

        void add(std::size_t bytes) {
            bytes_ += bytes;
            budget_.claimed_ += bytes;
        }
        /// It never shrinks, since the heap keeps what it once had.
        void growTo(std::size_t bytes) { add(bytes > bytes_ ? bytes - bytes_ : 0); }
        void release() { budget_.claimed_ -= std::exchange(bytes_, 0); }

    private:
        const Budget& budget_;
        std::size_t bytes_ = 0;
    };

    Budget(const SearchLimits& limits, Cancelled cancelled)
        : timeLimit_(limits.seconds), tickLimit_(limits.ticks), bytes_(limits.bytes), cancelled_(std::move(cancelled)) {
    }

    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    bool expired() const { return cancelled_() || claimed_ > bytes_ || seconds() >= timeLimit_; }
    /// Once expired().
    SearchEnd reason() const {
        return cancelled_() ? SearchEnd::Cancelled : claimed_ > bytes_ ? SearchEnd::OutOfMemory : SearchEnd::OutOfTime;
    }
    /// expired(), for the work of other rooms.
    Cancelled asCancelled() const {
        return [this] { return expired(); };
    }
    /// Only what the caller asked, for work that may outlast the limits.
    const Cancelled& cancelled() const { return cancelled_; }
    /// Counted from the same start. No search may be running.
    void setLimits(double seconds, std::int64_t ticks) {
        timeLimit_ = seconds;
        tickLimit_ = ticks;
    }

    /// Ticks are spent only as a search takes an outcome in its turn, so their count does not depend on timing or on
    /// threads. Running out of them ends searches, and is no part of expired(). One thread at a time may call these.
    void spend(std::int64_t ticks) const { ticksSpent_ += ticks; }
    std::int64_t ticksSpent() const { return ticksSpent_; }
    bool outOfTicks() const { return ticksSpent_ >= tickLimit_; }

private:
    Clock::time_point start_ = Clock::now();
    double timeLimit_;
    std::int64_t tickLimit_;
    mutable std::int64_t ticksSpent_ = 0;
    std::size_t bytes_;
    mutable std::atomic<std::size_t> claimed_ = 0;
    Cancelled cancelled_;
};

/// What the heap takes for an entry of a std::set or std::map, or of a hash table with its share of the buckets.
template <class Value> inline constexpr std::size_t entryBytes = sizeof(Value) + 48;

} // namespace jw::inline solver
