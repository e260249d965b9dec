#include "editor/formats/tmx/ground.h"

#include "game/level/geometry.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::tmx {
namespace {

/// Leaves room for the vertices that merging adds where outlines cross. Its time grows with the square of this.
constexpr std::size_t verticesAtOnce = limits::outlineVertices / 4;

void mergeInParts(std::span<Points> pieces, Outlines& merged) {
    std::size_t vertices = 0;
    Bounds starts;
    for (const Points& piece : pieces) {
        vertices += piece.size();
        starts.add(piece.front());
    }
    if (vertices <= verticesAtOnce || pieces.size() == 1) {
        for (Points& outline : unite({pieces.begin(), pieces.end()}))
            merged.push_back(std::move(outline));
        return;
    }
    const bool wide = starts.size().x > starts.size().y;
    std::ranges::stable_sort(pieces, {}, [&](const Points& piece) { return wide ? piece.front().x : piece.front().y; });
    mergeInParts(pieces.first(pieces.size() / 2), merged);
    mergeInParts(pieces.subspan(pieces.size() / 2), merged);
}

} // namespace

void GroundMerger::add(int column, int row, Points outline) {
    if (signedArea(outline) < 0)
        std::ranges::reverse(outline);
    blocks_[{blockOf(row), blockOf(column)}].push_back(std::move(outline));
}

Outlines GroundMerger::merged() && {
    Outlines merged;
    for (auto& [place, pieces] : blocks_) {
        mergeInParts(pieces, merged);
        pieces = {};
    }
    return merged;
}

} // namespace jw::tmx
