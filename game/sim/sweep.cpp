#include "game/sim/sweep.h"

#include <algorithm>

namespace jw::inline sim {

std::optional<double> firstOverlap(const Sweep& box, const Pose& rectangle, Vec2 size) {
    constexpr double touch = 0.001;
    const Vec2 along = rectangle.angle == 0 ? Vec2{1, 0} : rotated({1, 0}, rectangle.angle);
    const Vec2 across{-along.y, along.x};
    double enter = 0;
    double leave = 1;
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}, along, across}) {
        const double both = std::abs(axis.x) * box.size.x + std::abs(axis.y) * box.size.y +
                            std::abs(dot(axis, along)) * size.x + std::abs(dot(axis, across)) * size.y;
        const double reach = both / 2 - touch;
        const double start = dot(box.from - rectangle.position, axis);
        const double move = dot(box.to - box.from, axis);
        if (move == 0) {
            if (std::abs(start) > reach)
                return std::nullopt;
            continue;
        }
        const double near = (-reach - start) / move;
        const double far = (reach - start) / move;
        enter = std::max(enter, std::min(near, far));
        leave = std::min(leave, std::max(near, far));
        if (enter > leave)
            return std::nullopt;
    }
    return enter;
}

std::optional<double> firstOverlap(const Sweep& box, const MovingRectangle& rectangle) {
    // In slices, within each of which the rectangle turns so little that it may be taken to slide.
    const double turn = rectangle.after.angle - rectangle.before.angle;
    const int slices = static_cast<int>(std::clamp(std::ceil(std::abs(turn) / 3), 1.0, 32.0));
    Pose start = rectangle.before.toWorld(rectangle.local);
    for (int slice = 0; slice < slices; ++slice) {
        const double begin = static_cast<double>(slice) / slices;
        const double end = static_cast<double>(slice + 1) / slices;
        const Pose frame{lerp(rectangle.before.position, rectangle.after.position, end),
                         rectangle.before.angle + turn * end};
        const Pose stop = frame.toWorld(rectangle.local);
        const Sweep relative{lerp(box.from, box.to, begin) + stop.position - start.position,
                             lerp(box.from, box.to, end), box.size};
        if (const auto share = firstOverlap(relative, stop, rectangle.size))
            return begin + *share / slices;
        start = stop;
    }
    return std::nullopt;
}

} // namespace jw::inline sim
