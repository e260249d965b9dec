#include "tests/editor/soak/live_heap.h"

#include <cstddef>
#include <malloc.h>

/// Null without a sanitizer, whose allocator mallinfo2() knows nothing of.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();
extern "C" [[gnu::weak]] void __lsan_do_leak_check();
extern "C" [[gnu::weak]] void __sanitizer_print_memory_profile(std::size_t topPercent, std::size_t mostPlaces);

/// Qt never closes its connections to the desktop's bus. Fontconfig keeps offsets, not pointers, to parts of its
/// patterns.
extern "C" const char* __lsan_default_suppressions() { return "leak:libdbus-1\nleak:libfontconfig\n"; }

namespace jw::test {

std::int64_t liveHeapBytes() {
    if (__sanitizer_get_current_allocated_bytes)
        return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

void printLiveHeap() {
    if (__sanitizer_print_memory_profile)
        __sanitizer_print_memory_profile(100, 40);
}

void checkForLeaksNow() {
    if (__lsan_do_leak_check)
        __lsan_do_leak_check();
}

} // namespace jw::test
