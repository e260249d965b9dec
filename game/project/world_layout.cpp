#include "game/project/world_layout.h"

#include <algorithm>

namespace jw::inline project {

Points worldLayout(const Project& project, std::span<const Bounds> extents) {
    constexpr double gap = 6;
    Points origins(extents.size());
    const auto isPlaced = [&project](std::size_t i) { return project.levels[i].x || project.levels[i].y; };
    std::optional<Vec2> corner;
    double area = 0;
    double widest = 0;
    for (std::size_t i = 0; i < extents.size(); ++i) {
        const Vec2 size = extents[i].size();
        area += (size.x + gap) * (size.y + gap);
        widest = std::max(widest, size.x);
        if (!isPlaced(i))
            continue;
        origins[i] = {project.levels[i].x.value_or(0), project.levels[i].y.value_or(0)};
        const Vec2 below = origins[i] + extents[i].min - Vec2{0, gap};
        corner = corner ? Vec2{std::min(corner->x, below.x), std::min(corner->y, below.y)} : below;
    }
    const Vec2 start = corner.value_or(Vec2());
    const double rowWidth = std::max(widest, std::sqrt(3 * area));
    Vec2 next = start;
    double rowHeight = 0;
    for (std::size_t i = 0; i < extents.size(); ++i) {
        if (isPlaced(i))
            continue;
        const Vec2 size = extents[i].size();
        if (next.x > start.x && next.x + size.x > start.x + rowWidth) {
            next = {start.x, next.y - rowHeight - gap};
            rowHeight = 0;
        }
        origins[i] = {std::round(next.x - extents[i].min.x), std::round(next.y - extents[i].max.y)};
        next.x += size.x + gap;
        rowHeight = std::max(rowHeight, size.y);
    }
    return origins;
}

} // namespace jw::inline project
