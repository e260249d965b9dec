#include "game/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace jw::inline base {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Each thread reserves address space for a heap of its own, and past a few they only wait for memory.
    constexpr std::size_t mostThreads = 4;
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++)
            work(i);
    };
    const std::size_t threads =
        count < 2 ? 1 : std::min({count, mostThreads, std::size_t{std::thread::hardware_concurrency()}});
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace jw::inline base
