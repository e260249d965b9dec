#include "game/level/tiles/cell_grid.h"

#include <map>
#include <queue>

namespace jw::inline level {
namespace {

int wholeCells(double cells) {
    return static_cast<int>(std::fmin(std::fmax(std::floor(cells), -farthestCell), farthestCell - 1));
}

void addPaintedSpans(const TileRow& row, std::vector<CellSpan>& spans) {
    int column = row.column;
    for (const TileRun& run : row.cells) {
        if (run.tile != 0 && run.count > 0)
            spans.push_back({column, row.row, run.count, run.cell()});
        column += std::max(run.count, 0);
    }
}

/// The one row that spans of a row make, the later winning. It begins and ends with a painted cell, or has none.
TileRow flattened(const std::vector<CellSpan>& spans, int row) {
    std::vector<std::pair<int, std::size_t>> starts;
    starts.reserve(spans.size());
    for (const CellSpan& span : spans)
        starts.emplace_back(span.column, starts.size());
    std::ranges::sort(starts);

    RowBuilder made;
    std::priority_queue<std::size_t> begun;
    auto next = starts.begin();
    for (int at = starts.empty() ? 0 : next->first;;) {
        for (; next != starts.end() && next->first <= at; ++next)
            begun.push(next->second);
        while (!begun.empty() && spans[begun.top()].column + spans[begun.top()].count <= at)
            begun.pop();
        if (begun.empty() && next == starts.end())
            break;
        const CellSpan* top = begun.empty() ? nullptr : &spans[begun.top()];
        const int end =
            std::min(next == starts.end() ? farthestCell : next->first, top ? top->column + top->count : farthestCell);
        if (top)
            made.add({at, row, end - at, top->cell});
        at = end;
    }
    TileRows rows = made.finish();
    return rows.empty() ? TileRow{.row = row} : std::move(rows.front());
}

} // namespace

CellPlace CellFrame::placeAt(Vec2 point) const {
    return {wholeCells((point.x - origin.x) / cell.x), wholeCells((origin.y - point.y) / cell.y)};
}

CellRect CellFrame::cellsIn(const Bounds& area) const {
    const CellPlace first = placeAt({area.min.x, area.max.y});
    const CellPlace last = placeAt({area.max.x, area.min.y});
    return area.empty() ? CellRect{} : CellRect{first.column, first.row, last.column + 1, last.row + 1};
}

void RowBuilder::add(const CellSpan& span) {
    if (span.cell.tile == 0)
        return;
    if (span.row != start_.row)
        endRow();
    if (runs_.empty())
        start_ = {span.column, span.row};
    else if (span.column > end_)
        runs_.push_back({0, span.column - end_});
    end_ = span.column + span.count;
    if (!runs_.empty() && runs_.back().cell() == span.cell)
        runs_.back().count += span.count;
    else
        runs_.push_back(TileRun::of(span.cell, span.count));
}

void RowBuilder::endRow() {
    if (!runs_.empty())
        rows_.push_back({start_.column, start_.row, runs_});
    runs_.clear();
}

TileRows RowBuilder::finish() {
    endRow();
    return std::move(rows_);
}

bool isWithinReach(const TileRow& row) {
    return row.row >= -farthestCell && row.row < farthestCell && row.column >= -farthestCell &&
           row.column + row.cells.summary().width <= farthestCell;
}

CellGrid::CellGrid(const TileRows& rows, bool pinned) {
    std::vector<const TileRow*> sorted;
    sorted.reserve(rows.size());
    for (const TileRow& row : rows)
        if (row.pinned == pinned && row.cells.summary().painted > 0 && isWithinReach(row))
            sorted.push_back(&row);
    if (!std::ranges::is_sorted(sorted, {}, &TileRow::row))
        std::ranges::stable_sort(sorted, {}, &TileRow::row);

    lines_.reserve(sorted.size());
    for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
        Line line{sorted[first]->row, sorted[first]->column, sorted[first]->cells};
        while (end < sorted.size() && sorted[end]->row == line.row)
            ++end;
        if (end - first > 1) {
            std::vector<CellSpan> spans;
            for (std::size_t i = first; i < end; ++i)
                addPaintedSpans(*sorted[i], spans);
            const TileRow whole = flattened(spans, line.row);
            line = {line.row, whole.column, whole.cells};
        }
        const auto right = static_cast<int>(line.column + line.cells.summary().width);
        if (lines_.empty())
            bounds_ = {line.column, line.row, right};
        bounds_ = {std::min(bounds_.left, line.column), bounds_.top, std::max(bounds_.right, right), line.row + 1};
        lines_.push_back(std::move(line));
    }
}

std::vector<CellGrid::Line>::const_iterator CellGrid::firstLineFrom(int row) const {
    return std::ranges::lower_bound(lines_, row, {}, &Line::row);
}

Cell CellGrid::at(CellPlace place) const {
    const auto line = firstLineFrom(place.row);
    if (line == lines_.end() || line->row != place.row || place.column < line->column)
        return {};
    const std::size_t run = line->cells.runAt(std::int64_t{place.column} - line->column);
    return run < line->cells.runs().size() && line->cells.runs()[run].tile != 0 ? line->cells.runs()[run].cell()
                                                                                : Cell{};
}

void paintCells(TileRows& rows, std::span<const CellSpan> spans, bool pinned) {
    struct Touched {
        std::vector<CellSpan> stroke;
        std::vector<std::size_t> rows;
    };
    constexpr CellRect reach{-farthestCell, -farthestCell, farthestCell, farthestCell};
    std::map<int, Touched> touched;
    for (const CellSpan& span : spans)
        if (span.count > 0 && reach.contains({span.column, span.row}) && span.count <= reach.right - span.column)
            touched[span.row].stroke.push_back(span);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (const auto found = touched.find(rows[i].row);
            found != touched.end() && rows[i].pinned == pinned && isWithinReach(rows[i]))
            found->second.rows.push_back(i);
    }

    const auto order = [](const TileRow& row) { return std::pair(row.pinned, row.row); };
    const bool wasSorted = std::ranges::is_sorted(rows, {}, order);
    const std::size_t before = rows.size();
    for (const auto& [number, row] : touched) {
        std::vector<CellSpan> all;
        for (const std::size_t index : row.rows)
            addPaintedSpans(rows[index], all);
        const TileRow old = flattened(all, number);
        all.insert(all.end(), row.stroke.begin(), row.stroke.end());
        TileRow fresh = flattened(all, number);
        if (fresh == old)
            continue;
        for (const std::size_t index : row.rows)
            rows[index].cells = {};
        TileRow& kept =
            row.rows.empty() ? rows.emplace_back(TileRow{.row = number, .pinned = pinned}) : rows[row.rows[0]];
        kept.column = fresh.column;
        kept.cells = std::move(fresh.cells);
    }
    if (wasSorted)
        std::ranges::inplace_merge(rows, rows.begin() + static_cast<std::ptrdiff_t>(before), {}, order);
    std::erase_if(rows, [&](const TileRow& row) {
        return row.cells.runs().empty() && row.pinned == pinned && touched.contains(row.row) &&
               *row.foreign == Foreign{};
    });
}

} // namespace jw::inline level
