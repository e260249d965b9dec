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

    /// What a tree takes for each entry.
    static constexpr std::size_t bytesPerEntry = sizeof(Entry) + sizeof(Bounds);

    bool empty() const { return entries_.empty(); }
    /// Whether `test` is true of an item whose box meets the area. It stops at the first.
    template <class Test> bool anyIn(const Bounds& area, const Test& test) const {
        return search(0, entries_.size(), area, test);
    }
    template <class Visit> void forEachIn(const Bounds& area, const Visit& visit) const {
        anyIn(area, [&visit](int item) {
            visit(item);
            return false;
        });
    }

private:
    void arrange(std::size_t begin, std::size_t end);

    // The middle entry of a range is its root, and the ranges to either side are its children.
    template <class Test> bool search(std::size_t begin, std::size_t end, const Bounds& area, const Test& test) const {
        const std::size_t middle = (begin + end) / 2;
        if (begin == end || !covers_[middle].meets(area))
            return false;
        return search(begin, middle, area, test) ||
               (entries_[middle].bounds.meets(area) && test(entries_[middle].item)) ||
               search(middle + 1, end, area, test);
    }

    std::vector<Entry> entries_;
    std::vector<Bounds> covers_;
};

} // namespace jw::inline base
