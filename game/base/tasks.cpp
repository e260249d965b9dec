#include "game/base/tasks.h"

#include <algorithm>
#include <atomic>
#include <vector>

#ifndef __wasm__
#include <future>
#include <thread>
#endif

namespace jw::inline base {
namespace {

std::atomic<int> serialModes = 0;

} // namespace

#ifdef __wasm__
class TaskRunner {
public:
    static std::size_t processors() { return 1; }
    void start(std::function<void()> run) { run_ = std::move(run); }
    bool isDeferred() const { return run_ != nullptr; }
    bool endsWithin(std::chrono::milliseconds) const { return true; }
    void finish() {
        if (run_)
            std::exchange(run_, {})();
    }

private:
    std::function<void()> run_;
};
#else
class TaskRunner {
public:
    static std::size_t processors() { return std::max(1U, std::thread::hardware_concurrency()); }
    void start(std::function<void()> run) {
        result_ = std::async(serialModes > 0 ? std::launch::deferred : std::launch::async | std::launch::deferred,
                             std::move(run));
    }
    bool isDeferred() const {
        return result_.valid() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::deferred;
    }
    bool endsWithin(std::chrono::milliseconds patience) const {
        return !result_.valid() || result_.wait_for(patience) != std::future_status::timeout;
    }
    void finish() {
        if (result_.valid())
            std::exchange(result_, {}).get();
    }

private:
    std::future<void> result_;
};
#endif

struct BackgroundTask::State {
    Work work;
    /// Shared, since the work may keep its Cancelled for longer than the task lives.
    std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
    TaskRunner runner;
};

BackgroundTask::BackgroundTask(Work work) : state_(std::make_unique<State>()) {
    state_->work = std::move(work);
    state_->runner.start([state = state_.get()] {
        std::exchange(state->work, {})([cancelled = state->cancelled] { return cancelled->load(); });
    });
}

BackgroundTask::BackgroundTask(BackgroundTask&&) noexcept = default;

BackgroundTask::~BackgroundTask() {
    if (!state_)
        return;
    cancel();
    wait();
}

void BackgroundTask::cancel() { *state_->cancelled = true; }

bool BackgroundTask::isCancelled() const { return *state_->cancelled; }

bool BackgroundTask::isDeferred() const { return state_->runner.isDeferred(); }

void BackgroundTask::wait() { state_->runner.finish(); }

bool BackgroundTask::waitFor(std::chrono::milliseconds patience) {
    if (!state_->runner.endsWithin(patience))
        return false;
    wait();
    return true;
}

SerialMode::SerialMode() { ++serialModes; }

SerialMode::~SerialMode() { --serialModes; }

std::size_t processorCount() { return serialModes > 0 ? 1 : TaskRunner::processors(); }

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Each thread reserves address space for a heap of its own, and past a few they only wait for memory.
    constexpr std::size_t mostThreads = 4;
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](const Cancelled&) {
        for (std::size_t i = next++; i < count; i = next++)
            work(i);
    };
    const std::size_t threads = count < 2 ? 1 : std::min({count, mostThreads, processorCount()});
    std::vector<BackgroundTask> helpers;
    while (helpers.size() + 1 < threads)
        helpers.emplace_back(drain);
    drain({});
    for (BackgroundTask& helper : helpers)
        helper.wait();
}

} // namespace jw::inline base
