#include "tests/editor/soak/live_heap.h"

#include <cstddef>
#include <malloc.h>

/// Null without a sanitizer, whose allocator mallinfo2() knows nothing of.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();
extern "C" [[gnu::weak]] void __lsan_do_leak_check();

/// Qt never closes its connections to the desktop's bus.
extern "C" const char* __lsan_default_suppressions() { return "leak:libdbus-1\n"; }

namespace jw::test {

std::int64_t liveHeapBytes() {
    if (__sanitizer_get_current_allocated_bytes)
        return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

void checkForLeaksNow() {
    if (__lsan_do_leak_check)
        __lsan_do_leak_check();
}

} // namespace jw::test
