#pragma once

#include "game/level/level.h"

namespace jw {

/// A pass over 100,000 objects mostly waits for memory. At step `at` of such a pass, this asks the processor for what
/// later steps will read. `objectAt` gives a step's object, or null.
template <class ObjectAt>
[[gnu::always_inline]] inline void readAhead(std::size_t at, std::size_t count, const ObjectAt& objectAt) {
    constexpr std::size_t lead = 6;
    if (const Object* object = at + 2 * lead < count ? objectAt(at + 2 * lead) : nullptr) {
        // The count of its owners lies just before it.
        __builtin_prefetch(reinterpret_cast<const char*>(object) - sizeof(void*));
        __builtin_prefetch(&object->name);
        __builtin_prefetch(&object->parent);
        __builtin_prefetch(&object->data);
        __builtin_prefetch(&object->extras);
    }
}

/// The same for a pass that reads the shapes of bodies too.
template <class ObjectAt>
[[gnu::always_inline]] inline void readShapesAhead(std::size_t at, std::size_t count, const ObjectAt& objectAt) {
    constexpr std::size_t lead = 5;
    readAhead(at, count, objectAt);
    const Object* object = at + lead < count ? objectAt(at + lead) : nullptr;
    if (const Body* body = object ? object->as<Body>() : nullptr; body && !body->shapes.empty()) {
        const Shape& shape = body->shapes.front();
        __builtin_prefetch(&body->velocity);
        __builtin_prefetch(&body->crumble);
        __builtin_prefetch(&shape);
        __builtin_prefetch(&shape.points);
        __builtin_prefetch(&shape.springboard);
        __builtin_prefetch(&shape.extras);
    }
}

/// Calls `visit` with each of those handles, reading ahead.
template <class Visit> void visitReadingAhead(const Level& level, std::span<const Handle> handles, const Visit& visit) {
    for (std::size_t i = 0; i < handles.size(); ++i) {
        readShapesAhead(i, handles.size(), [&](std::size_t at) { return &level[handles[at]]; });
        visit(handles[i]);
    }
}

} // namespace jw
