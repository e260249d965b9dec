#pragma once

#include "game/base/math.h"
#include "game/level/tiles/cells.h"

#include <algorithm>
#include <compare>

namespace jw::inline level {

/// No cell lies further than this from cell 0, 0, so sums of a few columns or rows fit an int.
inline constexpr int farthestCell = 200'000'000;

struct CellPlace {
    int column = 0;
    int row = 0;
    auto operator<=>(const CellPlace&) const = default; // NOLINT(modernize-use-nullptr)
};

/// `right` and `bottom` lie outside it.
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool empty() const { return left >= right || top >= bottom; }
    bool contains(CellPlace p) const { return p.column >= left && p.column < right && p.row >= top && p.row < bottom; }
    CellRect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    CellRect within(const CellRect& r) const {
        return {std::max(left, r.left), std::max(top, r.top), std::min(right, r.right), std::min(bottom, r.bottom)};
    }
    bool operator==(const CellRect&) const = default;
};

/// Equal cells side by side, at a place.
struct CellSpan {
    int column = 0;
    int row = 0;
    int count = 1;
    Cell cell;
    bool operator==(const CellSpan&) const = default;
};

/// Where a layer's cells lie.
struct CellFrame {
    Vec2 origin; ///< The top left corner of cell 0, 0.
    Vec2 cell{1, 1};

    /// The top left corner of that cell.
    Vec2 corner(double column, double row) const { return origin + Vec2{column * cell.x, -row * cell.y}; }
    Bounds boundsOf(const CellRect& rect) const {
        return {corner(rect.left, rect.bottom), corner(rect.right, rect.top)};
    }
    CellPlace placeAt(Vec2 point) const;
    /// The cells that the area meets.
    CellRect cellsIn(const Bounds& area) const;
};

/// The cells of a layer by their places. Making one costs as much as there are rows, and copies no cells.
class CellGrid {
public:
    CellGrid() = default;
    /// Of the rows that are pinned, or of the others.
    explicit CellGrid(const TileRows& rows, bool pinned = false);

    /// Round all rows, with any empty cells at their ends.
    const CellRect& bounds() const { return bounds_; }
    Cell at(CellPlace place) const;
    /// Visits the painted spans that meet the area, whole, by rows from the top and then from the left.
    template <class Visit> void forEachSpanMeeting(const CellRect& area, const Visit& visit) const {
        for (auto line = firstLineFrom(area.top); line != lines_.end() && line->row < area.bottom; ++line) {
            const std::vector<TileRun>& runs = line->cells.runs();
            for (std::size_t i = line->cells.runAt(std::int64_t{area.left} - line->column); i < runs.size(); ++i) {
                const auto column = static_cast<int>(line->column + line->cells.offsetOf(i));
                if (column >= area.right)
                    break;
                if (runs[i].tile != 0 && runs[i].count > 0)
                    visit(CellSpan{column, line->row, runs[i].count, runs[i].cell()});
            }
        }
    }
    /// The same, cut down to the area.
    template <class Visit> void forEachSpanIn(const CellRect& area, const Visit& visit) const {
        forEachSpanMeeting(area, [&](const CellSpan& span) {
            const int left = std::max(span.column, area.left);
            if (const int count = std::min(span.column + span.count, area.right) - left; count > 0)
                visit(CellSpan{left, span.row, count, span.cell});
        });
    }

private:
    struct Line {
        int row;
        int column;
        CellRuns cells;
    };
    std::vector<Line>::const_iterator firstLineFrom(int row) const;

    std::vector<Line> lines_; ///< One for each row that has any, from the top.
    CellRect bounds_;
};

/// Makes rows of spans that come by rows from the top, and then from the left.
class RowBuilder {
public:
    /// Whether a span may begin there.
    bool isNext(CellPlace place) const {
        return runs_.empty() || std::pair(place.row, place.column) >= std::pair(start_.row, end_);
    }
    void add(const CellSpan& span);
    TileRows finish();

private:
    void endRow();

    TileRows rows_;
    std::vector<TileRun> runs_;
    CellPlace start_;
    int end_ = 0;
};

/// Whether all its cells lie within farthestCell. A CellGrid passes over one whose cells do not.
bool isWithinReach(const TileRow& row);
/// Sets those cells, the later span winning; an empty cell erases. The grid grows where it must. Other rows stay as
/// they are, and so does one in which nothing changes.
void paintCells(TileRows& rows, std::span<const CellSpan> spans, bool pinned = false);

} // namespace jw::inline level
