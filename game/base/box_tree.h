#pragma once

#include "game/base/math.h"

namespace jw::inline base {

/// Finds which of many fixed boxes meet an area. Unlike b2DynamicTree it takes none of the memory that snapshots copy.
class BoxTree {
public:
    struct Entry {
        Bounds bounds;
        int item = 0;
    };

    BoxTree() = default;
    explicit BoxTree(std::vector<Entry> entries);

    template <class Visit> void forEachIn(const Bounds& area, const Visit& visit) const {
        search(0, entries_.size(), area, visit);
    }

private:
    void arrange(std::size_t begin, std::size_t end);

    // The middle entry of a range is its root, and the ranges to either side are its children.
    template <class Visit>
    void search(std::size_t begin, std::size_t end, const Bounds& area, const Visit& visit) const {
        const std::size_t middle = (begin + end) / 2;
        if (begin == end || !covers_[middle].meets(area))
            return;
        search(begin, middle, area, visit);
        if (entries_[middle].bounds.meets(area))
            visit(entries_[middle].item);
        search(middle + 1, end, area, visit);
    }

    std::vector<Entry> entries_;
    std::vector<Bounds> covers_;
};

} // namespace jw::inline base
