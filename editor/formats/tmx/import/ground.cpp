#include "editor/formats/tmx/import/ground.h"

#include "game/base/geometry.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Leaves room for the vertices that merging adds where outlines cross. Its time grows with the square of this.
constexpr std::size_t verticesAtOnce = limits::outlineVertices / 4;

using Piece = std::span<const Vec2>;

void mergeInParts(std::span<Piece> pieces, Outlines& merged) {
    std::size_t vertices = 0;
    Bounds starts;
    for (const Piece piece : pieces) {
        vertices += piece.size();
        starts.add(piece.front());
    }
    if (vertices <= verticesAtOnce || pieces.size() == 1) {
        Outlines outlines;
        for (const Piece piece : pieces)
            outlines.emplace_back(piece.begin(), piece.end());
        for (Points& outline : unite(outlines))
            merged.push_back(std::move(outline));
        return;
    }
    const bool wide = starts.size().x > starts.size().y;
    std::ranges::stable_sort(pieces, {}, [&](Piece piece) { return wide ? piece.front().x : piece.front().y; });
    mergeInParts(pieces.first(pieces.size() / 2), merged);
    mergeInParts(pieces.subspan(pieces.size() / 2), merged);
}

} // namespace

void GroundMerger::add(int column, int row, Points outline) {
    if (signedArea(outline) < 0)
        std::ranges::reverse(outline);
    Block& block = blocks_[{blockOf(row), blockOf(column)}];
    block.corners.insert(block.corners.end(), outline.begin(), outline.end());
    block.ends.push_back(block.corners.size());
}

Outlines GroundMerger::merged() && {
    Outlines merged;
    for (auto& [place, block] : blocks_) {
        std::vector<Piece> pieces;
        std::size_t start = 0;
        for (const std::size_t end : block.ends) {
            pieces.emplace_back(block.corners.data() + start, end - start);
            start = end;
        }
        mergeInParts(pieces, merged);
        block = Block();
    }
    return merged;
}

} // namespace jw::inline formats::tmx
