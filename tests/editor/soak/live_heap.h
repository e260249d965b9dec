#pragma once

#include <cstdint>

namespace jw::test {

/// What all threads have allocated and not freed. What the allocator keeps for itself does not count.
std::int64_t liveHeapBytes();
/// Under ASan, the places that hold most of them.
void printLiveHeap();

/// Makes LeakSanitizer's check now, if it is there, in place of the one at exit. By then the OpenGL driver has been
/// unloaded, and what it holds looks lost. A leak ends the program.
void checkForLeaksNow();

} // namespace jw::test
