#pragma once

#include "game/base/cancelled.h"

#include <chrono>
#include <memory>

namespace jw::inline base {

/// The one way to work in the background. Each task has a thread of its own, so a long one never holds up a short one.
/// In serial mode, and when the system has no thread to give, it is deferred: it runs when it is waited for.
/// Either way the work is called exactly once, and what it holds is freed where it ran.
class BackgroundTask {
public:
    using Work = std::function<void(const Cancelled&)>;

    explicit BackgroundTask(Work work);
    BackgroundTask(BackgroundTask&&) noexcept;
    /// Cancels, and waits for the work to notice.
    ~BackgroundTask();

    void cancel();
    bool isCancelled() const;
    bool isDeferred() const;
    void wait();
    /// Whether it has ended by then. A deferred task runs to its end, however long that takes.
    bool waitFor(std::chrono::milliseconds patience);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// While one lives, no task gets a thread, so that everything happens in one order. A build without threads, such as
/// the browser's, is always in this mode.
class SerialMode {
public:
    SerialMode();
    ~SerialMode();
    SerialMode(const SerialMode&) = delete;
    SerialMode& operator=(const SerialMode&) = delete;
};

/// How many tasks can make progress at once: 1 in serial mode.
std::size_t processorCount();

/// Calls `work` with each number below `count`, on a few threads that have all ended when this returns.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace jw::inline base
