#pragma once

#include "game/base/shared_value.h"
#include "game/level/objects/extras.h"

#include <span>

/// The cells of tile layers and terrain, as they are stored.
namespace jw::inline level {

/// What a cell of terrain fills. Unflipped, a slope is a floor that rises to the right. A slope of two cells is a low
/// half followed by a high half.
enum class CellShape : std::uint8_t { Full, Slope, LowHalf, HighHalf };

/// In files: the number, then "s", "l" or "u" for a shape other than Full, then any of "d", "h" and "v" for its flips.
struct Cell {
    int tile = 0;              ///< A tile's number, or in terrain a place in its materials. 0 is empty.
    bool flipDiagonal = false; ///< Swaps a picture's x and y; applied first.
    bool flipX = false;
    bool flipY = false;
    CellShape shape = CellShape::Full;
    bool operator==(const Cell&) const = default;
};

/// Equal cells side by side. In files: the cell, then "*" and the count.
struct TileRun {
    int tile = 0;
    int count = 1;
    bool flipDiagonal = false;
    bool flipX = false;
    bool flipY = false;
    CellShape shape = CellShape::Full;

    static TileRun of(const Cell& c, int count) { return {c.tile, count, c.flipDiagonal, c.flipX, c.flipY, c.shape}; }
    Cell cell() const { return {tile, flipDiagonal, flipX, flipY, shape}; }
    bool operator==(const TileRun&) const = default;
};

/// The runs of one row. They never change, and copies share them, so a stroke and its undo step hold new cells only
/// for the rows that it touched.
class CellRuns {
public:
    /// Worked out once, so that checking or measuring a layer does not read its cells.
    struct Summary {
        std::int64_t width = 0;   ///< Empty cells included.
        std::int64_t painted = 0; ///< Cells that are not empty.
        std::int64_t pieces = 0;  ///< Painted runs, with each slope counted alone.
        int highest = 0;          ///< Of the cells' numbers.
        bool hasSlopes = false;
    };

    CellRuns() = default;
    CellRuns(std::vector<TileRun> runs);
    CellRuns(std::initializer_list<TileRun> runs) : CellRuns(std::vector(runs)) {}

    const std::vector<TileRun>& runs() const { return data().runs; }
    auto begin() const { return runs().begin(); }
    auto end() const { return runs().end(); }
    const Summary& summary() const { return data().summary; }
    /// The first run that ends past that many cells; runs().size() if none does.
    std::size_t runAt(std::int64_t offset) const;
    /// How many cells lie before that run.
    std::int64_t offsetOf(std::size_t run) const { return run == 0 ? 0 : data().ends[run - 1]; }
    bool operator==(const CellRuns& other) const { return data_ == other.data_ || runs() == other.runs(); }

private:
    struct Data {
        std::vector<TileRun> runs;
        std::vector<std::int64_t> ends;
        Summary summary;
    };
    const Data& data() const;

    std::shared_ptr<const Data> data_;
};

/// Cells from a column rightwards. Rows count downwards from the layer's position, the top left of cell 0, 0. Where
/// two overlap, the painted cells of the later one count.
struct TileRow {
    int column = 0;
    int row = 0;
    CellRuns cells;
    SharedValue<Foreign> foreign;
    bool pinned = false; ///< In terrain: tiles that were placed by hand, and show instead of the derived ones.
    SourceLine line{};
    bool operator==(const TileRow&) const = default;
};
using TileRows = std::vector<TileRow>;

} // namespace jw::inline level
