#pragma once

#include <cstdint>

namespace jw::test {

/// What all threads have allocated and not freed. What the allocator keeps for itself does not count.
std::int64_t liveHeapBytes();

} // namespace jw::test
