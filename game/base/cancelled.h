#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <utility>

namespace jw::inline base {

/// The one way to stop slow work, which asks it now and then, perhaps on several threads at once: true to give up.
class Cancelled {
public:
    /// One that never says so.
    Cancelled() = default;
    template <class Ask, typename = std::enable_if_t<std::conjunction_v<std::negation<std::is_same<Ask, Cancelled>>,
                                                                        std::is_invocable_r<bool, Ask&>>>>
    Cancelled(Ask ask) : ask_(std::move(ask)) {}

    bool operator()() const { return ask_ && ask_(); }

private:
    std::function<bool()> ask_;
};

/// Asks a Cancelled from a loop of tiny steps, only now and then. Once it has said yes, that stands.
class Interrupt {
public:
    static constexpr std::size_t stepsBetweenAsking = 256;

    explicit Interrupt(Cancelled cancelled = {}) : cancelled_(std::move(cancelled)) {}

    /// Whether to give up before that many more steps.
    bool due(std::size_t steps = 1) {
        if (!happened_ && (steps_ += steps) >= stepsBetweenAsking) {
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

} // namespace jw::inline base
