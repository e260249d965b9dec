#include "tests/editor/soak/live_heap.h"

#include <cstddef>
#include <malloc.h>

/// Null without a sanitizer, whose allocator mallinfo2() knows nothing of.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace jw::test {

std::int64_t liveHeapBytes() {
    if (__sanitizer_get_current_allocated_bytes)
        return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

} // namespace jw::test
