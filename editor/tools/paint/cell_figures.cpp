#include "editor/tools/paint/cell_figures.h"

#include <map>

namespace jw::inline tools {
namespace {

int nearestCell(double cells) { return static_cast<int>(std::lround(cells)); }

/// From the left, with the gaps as spans of empty cells.
CellSpans spansNumbered(const CellGrid& grid, int row, int number) {
    const CellRect& bounds = grid.bounds();
    CellSpans spans;
    int end = bounds.left;
    const auto addGapTo = [&](int column) {
        if (number == 0 && column > end)
            spans.push_back({end, row, column - end});
    };
    grid.forEachSpanMeeting({bounds.left, row, bounds.right, row + 1}, [&](const CellSpan& span) {
        addGapTo(span.column);
        if (span.cell.tile == number)
            spans.push_back(span);
        end = span.column + span.count;
    });
    addGapTo(bounds.right);
    return spans;
}

} // namespace

CellRect rectBetween(CellPlace a, CellPlace b) {
    return {std::min(a.column, b.column), std::min(a.row, b.row), std::max(a.column, b.column) + 1,
            std::max(a.row, b.row) + 1};
}

CellSpans rectangleOfCells(const CellRect& rect) {
    CellSpans spans;
    for (int row = rect.top; row < rect.bottom && !rect.empty(); ++row)
        spans.push_back({rect.left, row, rect.right - rect.left});
    return spans;
}

CellSpans ellipseOfCells(const CellRect& rect) {
    CellSpans spans = rectangleOfCells(rect);
    for (CellSpan& span : spans) {
        const double y = 2 * (span.row + 0.5 - rect.top) / (rect.bottom - rect.top) - 1;
        const int inset = std::min(nearestCell(span.count * (1 - std::sqrt(1 - y * y)) / 2), (span.count - 1) / 2);
        span.column += inset;
        span.count -= 2 * inset;
    }
    return spans;
}

CellSpans lineOfBlocks(const CellRect& block, CellPlace from, CellPlace to) {
    const int width = block.right - block.left;
    const int height = block.bottom - block.top;
    const auto blockAt = [&](CellPlace place) {
        return Vec2{std::floor(1.0 * (place.column - block.left) / width),
                    std::floor(1.0 * (place.row - block.top) / height)};
    };
    const Vec2 start = blockAt(from);
    const Vec2 way = blockAt(to) - start;
    const int steps = nearestCell(std::max(std::abs(way.x), std::abs(way.y)));
    CellSpans spans;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 at = start + way * step / std::max(steps, 1);
        for (int row = 0; row < height; ++row)
            spans.push_back(
                {block.left + nearestCell(at.x) * width, block.top + nearestCell(at.y) * height + row, width});
    }
    return spans;
}

CellSpans floodOfCells(const CellGrid& grid, CellPlace start) {
    struct Row {
        CellSpans spans;
        std::vector<bool> reached;
    };
    const int number = grid.at(start).tile;
    std::map<int, Row> rows;
    CellSpans flood;
    const auto reach = [&](int row, int left, int right) {
        if (row < grid.bounds().top || row >= grid.bounds().bottom)
            return;
        const auto [entry, isNew] = rows.try_emplace(row);
        Row& line = entry->second;
        if (isNew) {
            line.spans = spansNumbered(grid, row, number);
            line.reached.resize(line.spans.size());
        }
        const auto first = std::ranges::partition_point(
            line.spans, [left](const CellSpan& span) { return span.column + span.count <= left; });
        for (auto i = static_cast<std::size_t>(first - line.spans.begin());
             i < line.spans.size() && line.spans[i].column < right; ++i) {
            if (!line.reached[i])
                flood.push_back(line.spans[i]);
            line.reached[i] = true;
        }
    };
    reach(start.row, start.column, start.column + 1);
    for (std::size_t done = 0; done < flood.size();) {
        const CellSpan span = flood[done++];
        const int end = span.column + span.count;
        reach(span.row - 1, span.column, end);
        reach(span.row, span.column - 1, end + 1);
        reach(span.row + 1, span.column, end);
    }
    return flood;
}

CellSpans cellsLike(const CellGrid& grid, CellPlace place) {
    CellSpans spans;
    grid.forEachSpanMeeting(grid.bounds(), [&, number = grid.at(place).tile](const CellSpan& span) {
        if (span.cell.tile == number)
            spans.push_back(span);
    });
    return spans;
}

Ramp rampAlong(CellPlace corner, Vec2 way, bool ceiling) {
    const Vec2 reach{std::abs(way.x), std::abs(way.y)};
    const int run = reach.x > 1.4 * reach.y ? 2 : 1;
    const int rise = std::max(nearestCell((reach.x * run + reach.y) / (run * run + 1)), 1);
    const int left = way.x < 0 ? corner.column - rise * run : corner.column;
    const int top = way.y <= 0 ? corner.row - rise : corner.row;
    return {{left, top, left + rise * run, top + rise}, (way.x >= 0) == (way.y <= 0), ceiling};
}

CellSpans cellsOfRamp(const Ramp& ramp, int number) {
    const int width = ramp.box.right - ramp.box.left;
    const int height = ramp.box.bottom - ramp.box.top;
    const bool steep = width == height;
    const bool thickOnLeft = ramp.risesRight == ramp.ceiling;
    CellSpans spans;
    for (int step = 0; step < height; ++step) {
        const int row = ramp.ceiling ? ramp.box.top + step : ramp.box.bottom - 1 - step;
        int laid = 0; // From the thin side.
        const auto lay = [&](int count, const Cell& cell) {
            if (count > 0)
                spans.push_back({thickOnLeft ? ramp.box.right - laid - count : ramp.box.left + laid, row, count, cell});
            laid += count;
        };
        const auto slope = [&](CellShape shape) { return Cell{number, false, thickOnLeft, ramp.ceiling, shape}; };
        lay(steep ? step : 2 * step, {});
        lay(1, slope(steep ? CellShape::Slope : CellShape::LowHalf));
        lay(steep ? 0 : 1, slope(CellShape::HighHalf));
        lay(width - laid, {number});
    }
    return spans;
}

} // namespace jw::inline tools
