#pragma once

#include "game/base/tasks.h"
#include "game/level/level.h"

#include <algorithm>

namespace jw::inline level {

/// What `work` gives for each stretch of a level's handles, in order. A small level is one stretch, and takes no
/// thread.
template <class Work> auto mapStretches(const Level& level, const Work& work) {
    constexpr std::size_t stretch = 2048;
    const std::span<const Handle> handles = level.handles();
    std::vector<decltype(work(handles))> results((handles.size() + stretch - 1) / stretch);
    forEachInParallel(results.size(), [&](std::size_t i) {
        results[i] = work(handles.subspan(i * stretch, std::min(stretch, handles.size() - i * stretch)));
    });
    return results;
}

} // namespace jw::inline level
