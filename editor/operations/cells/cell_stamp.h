#pragma once

#include "game/level/tiles/tilesets.h"

namespace jw::inline operations {

using CellSpans = std::vector<CellSpan>;

/// The most cells that a brush holds, or that one fill chooses one by one.
inline constexpr std::int64_t mostCellsAtOnce = 4'000'000;

/// Cells apart from any layer: a brush, a copy, or what a stroke is about to lay. A span of empty cells erases; a place
/// without a span is left as it is.
struct CellStamp {
    CellRect bounds;
    CellSpans ground;                 ///< Places in `materials`, from 1.
    CellSpans tiles;                  ///< Numbered by `tilesets`. On terrain they are pinned.
    std::vector<ObjectPtr> materials; ///< Null where the layer named one that is not there.
    std::vector<ObjectPtr> tilesets;

    int width() const { return bounds.right - bounds.left; }
    int height() const { return bounds.bottom - bounds.top; }
    bool empty() const { return ground.empty() && tiles.empty(); }
    /// The material, if it is one whole cell of that and nothing else; otherwise null.
    const Object* soleMaterial() const;
    bool operator==(const CellStamp&) const = default;
};

/// The stamp's tileset that has that tile number, or null, and the tile's index in it.
std::pair<const Object*, int> tileOfStamp(const CellStamp& stamp, int number);

CellStamp stampOfMaterial(ObjectPtr material);
/// Those tiles of a tileset, by rows of `columns`. An index under 0 leaves a gap.
CellStamp stampOfTiles(ObjectPtr tileset, std::span<const int> indices, int columns);
/// What is painted in that area of a tile layer or terrain, where it is and with the layer's own numbers.
CellStamp stampOfLayer(const Level& level, const Object& layer, const CellSpans& area);
/// Erases the tiles in the area, and with `ground` the materials too.
CellStamp erasingStamp(CellSpans area, bool ground);

CellSpans shiftedSpans(CellSpans spans, CellPlace by);
CellStamp flippedStamp(CellStamp stamp, bool horizontally);
/// A quarter turn clockwise. A slope of two cells has no upright form: its high half fills its cell, and its low half
/// goes.
CellStamp turnedStamp(CellStamp stamp);

/// The area filled with copies of the brush, of which one has its top left at `origin`; or, given a seed, with cells of
/// the brush chosen at random. A single material keeps the slopes that the area's own cells have. Nothing if that is
/// more than mostCellsAtOnce to choose.
std::optional<CellStamp> filledWith(const CellStamp& brush, const CellSpans& area, CellPlace origin,
                                    std::optional<std::uint32_t> seed = {});
std::int64_t cellCount(const CellSpans& spans);

} // namespace jw::inline operations
