#include "game/draw/clipping.h"

#include <algorithm>

namespace jw::inline draw {

void clipOutline(Points& outline, const Bounds& box) {
    Points kept;
    const auto cut = [&](double Vec2::*axis, double limit, double side) {
        kept.clear();
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 a = outline[i];
            const Vec2 b = outline[(i + 1) % outline.size()];
            const double depthA = (a.*axis - limit) * side;
            const double depthB = (b.*axis - limit) * side;
            if (depthA >= 0)
                kept.push_back(a);
            if ((depthA >= 0) != (depthB >= 0)) {
                Vec2 crossing = lerp(a, b, depthA / (depthA - depthB));
                crossing.*axis = limit;
                kept.push_back(crossing);
            }
        }
        outline.swap(kept);
    };
    cut(&Vec2::x, box.min.x, 1);
    cut(&Vec2::x, box.max.x, -1);
    cut(&Vec2::y, box.min.y, 1);
    cut(&Vec2::y, box.max.y, -1);
}

std::optional<Stretch> clipSegment(Vec2 a, Vec2 b, const Bounds& box) {
    Stretch inside;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double step = b.*axis - a.*axis;
        if (!std::isfinite(step))
            return {};
        if (step == 0) {
            if (a.*axis < box.min.*axis || a.*axis > box.max.*axis)
                return {};
            continue;
        }
        const double first = (box.min.*axis - a.*axis) / step;
        const double second = (box.max.*axis - a.*axis) / step;
        inside.from = std::max(inside.from, std::min(first, second));
        inside.to = std::min(inside.to, std::max(first, second));
    }
    if (inside.from > inside.to)
        return {};
    return inside;
}

} // namespace jw::inline draw
