#pragma once

#include <cstdint>
#include <span>

namespace jw::test {

/// What all threads have allocated and not freed. What the allocator keeps for itself does not count.
std::int64_t liveHeapBytes();

/// How far the least sample of the last quarter lies above the least of the second quarter. A leak lifts that floor;
/// the first quarter is for caches to fill. It needs four samples.
std::int64_t riseOfFloor(std::span<const std::int64_t> samples);

} // namespace jw::test
