#pragma once

#include "game/level/problem.h"

#include <functional>
#include <utility>

namespace jw::inline sim {

/// Asked during slow work, perhaps on several threads at once: true to give it up. An empty one never does.
using Cancelled = std::function<bool()>;

/// Work that was given up fails with this code, and is not worth a word to the user.
inline constexpr std::string_view cancelledCode = "cancelled";
Problem cancelledProblem();

/// Asks a Cancelled from a loop of tiny steps, only now and then. Once it has said yes, that stands.
class Interrupt {
public:
    static constexpr std::size_t stepsBetweenAsking = 256;

    explicit Interrupt(Cancelled cancelled = {}) : cancelled_(std::move(cancelled)) {}

    /// Whether to give up before that many more steps.
    bool due(std::size_t steps = 1) {
        if (!happened_ && cancelled_ && (steps_ += steps) >= stepsBetweenAsking) {
            steps_ = 0;
            happened_ = cancelled_();
        }
        return happened_;
    }
    bool happened() const { return happened_; }

private:
    Cancelled cancelled_;
    std::size_t steps_ = 0;
    bool happened_ = false;
};

} // namespace jw::inline sim
