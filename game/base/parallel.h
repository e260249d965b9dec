#pragma once

#include <cstddef>
#include <functional>

namespace jw::inline base {

/// Calls `work` with each number below `count`, on a few threads that have all ended when this returns.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace jw::inline base
