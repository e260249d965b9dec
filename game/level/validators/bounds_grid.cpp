#include "game/level/validators/bounds_grid.h"

#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline level {
namespace {

bool fitsGrid(const Bounds& bounds) {
    constexpr Bounds world = Bounds{{}, {}}.grown(10 * limits::coordinate);
    return world.contains(bounds.min) && world.contains(bounds.max);
}

double cellSideFor(const Bounds& bounds) {
    double side = 4;
    while (side < std::max(bounds.size().x, bounds.size().y))
        side *= 4;
    return side;
}

std::int32_t cellAlong(double position, double side) { return static_cast<std::int32_t>(std::floor(position / side)); }

std::uint64_t cellKey(std::int32_t x, std::int32_t y) {
    return std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y);
}

std::uint64_t homeCell(const Bounds& bounds, double side) {
    return cellKey(cellAlong(bounds.min.x, side), cellAlong(bounds.min.y, side));
}

} // namespace

void BoundsGrid::insert(Handle handle, const Bounds& bounds) {
    if (!fitsGrid(bounds))
        return;
    const double side = cellSideFor(bounds);
    grids_[side][homeCell(bounds, side)].push_back({handle, bounds});
}

void BoundsGrid::erase(Handle handle, const Bounds& bounds) {
    if (!fitsGrid(bounds))
        return;
    const double side = cellSideFor(bounds);
    Cells& cells = grids_[side];
    const auto cell = cells.try_emplace(homeCell(bounds, side)).first;
    std::erase_if(cell->second, [handle](const Entry& entry) { return entry.handle == handle; });
    if (cell->second.empty())
        cells.erase(cell);
}

void BoundsGrid::query(const Bounds& area, const std::function<bool(Handle)>& visit) const {
    if (!fitsGrid(area))
        return;
    const auto visitCell = [&](const Cells::value_type& cell) {
        return std::ranges::all_of(
            cell.second, [&](const Entry& entry) { return !entry.bounds.meets(area) || visit(entry.handle); });
    };
    for (const auto& [side, cells] : grids_) {
        const Vec2 span = area.size() / side + Vec2{2, 2};
        if (span.x * span.y > static_cast<double>(cells.size())) {
            if (!std::ranges::all_of(cells, visitCell))
                return;
            continue;
        }
        for (std::int32_t y = cellAlong(area.min.y, side) - 1; y <= cellAlong(area.max.y, side); ++y) {
            for (std::int32_t x = cellAlong(area.min.x, side) - 1; x <= cellAlong(area.max.x, side); ++x) {
                if (const auto cell = cells.find(cellKey(x, y)); cell != cells.end() && !visitCell(*cell))
                    return;
            }
        }
    }
}

} // namespace jw::inline level
