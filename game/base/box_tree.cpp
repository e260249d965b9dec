#include "game/base/box_tree.h"

#include <algorithm>

namespace jw::inline base {

BoxTree::BoxTree(std::vector<Entry> entries) : entries_(std::move(entries)), covers_(entries_.size()) {
    arrange(0, entries_.size());
}

void BoxTree::arrange(std::size_t begin, std::size_t end) {
    if (begin == end)
        return;
    Bounds cover;
    for (std::size_t i = begin; i < end; ++i)
        cover.add(entries_[i].bounds);
    const auto axis = cover.size().x > cover.size().y ? &Vec2::x : &Vec2::y;
    const std::size_t middle = (begin + end) / 2;
    const auto at = [&](std::size_t i) { return entries_.begin() + static_cast<std::ptrdiff_t>(i); };
    std::nth_element(at(begin), at(middle), at(end), [axis](const Entry& a, const Entry& b) {
        return std::pair(a.bounds.centre().*axis, a.item) < std::pair(b.bounds.centre().*axis, b.item);
    });
    arrange(begin, middle);
    arrange(middle + 1, end);
    covers_[middle] = cover;
}

} // namespace jw::inline base
