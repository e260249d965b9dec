#include "game/base/geometry.h"

#include <algorithm>
#include <numeric>

namespace jw::inline base {

double signedArea(std::span<const Vec2> outline) {
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    return twice / 2;
}

Bounds boundsOf(std::span<const Vec2> points) {
    Bounds bounds;
    for (const Vec2 point : points)
        bounds.add(point);
    return bounds;
}

Points transformed(std::span<const Vec2> points, const Pose& frame) {
    const Vec2 axis = rotated({1, 0}, frame.angle);
    Points moved;
    moved.reserve(points.size());
    for (const Vec2 p : points)
        moved.push_back(frame.position + Vec2{p.x * axis.x - p.y * axis.y, p.x * axis.y + p.y * axis.x});
    return moved;
}

Points rectangleCorners(const Pose& centre, Vec2 size) {
    const Vec2 half = size / 2;
    const Vec2 corners[] = {-half, {half.x, -half.y}, half, {-half.x, half.y}};
    return transformed(corners, centre);
}

Bounds rectangleBounds(const Pose& centre, Vec2 size) {
    const Vec2 axis = centre.angle == 0 ? Vec2{1, 0} : rotated({1, 0}, centre.angle);
    return Bounds::around(centre.position, {std::abs(size.x * axis.x) + std::abs(size.y * axis.y),
                                            std::abs(size.x * axis.y) + std::abs(size.y * axis.x)});
}

Points circlePoints(Vec2 centre, double radius, int count) {
    Points points;
    points.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        points.push_back(centre + rotated({radius, 0}, 360.0 * i / count));
    return points;
}

bool outlineContains(std::span<const Vec2> outline, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i == 0 ? outline.size() - 1 : i - 1];
        const Vec2 b = outline[i];
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

Vec2 nearestOnSegment(Vec2 a, Vec2 b, Vec2 point) {
    const double span = dot(b - a, b - a);
    return span > 0 ? lerp(a, b, std::clamp(dot(point - a, b - a) / span, 0.0, 1.0)) : a;
}

double distanceToLine(std::span<const Vec2> points, bool closed, Vec2 point) {
    double least = Bounds::infinity;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = i > 0 ? points[i - 1] : closed ? points.back() : points[0];
        least = std::min(least, distance(point, nearestOnSegment(from, points[i], point)));
    }
    return least;
}

std::optional<Vec2> segmentCrossing(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    // Each segment's ends must lie clearly on either side of the other, so that rounding makes no crossing of a touch.
    const auto straddles = [](double one, double other, Vec2 along) {
        return (one < 0) != (other < 0) && std::min(one * one, other * other) > 1e-16 * dot(along, along);
    };
    const double sideOfA = cross(d - c, a - c);
    const double sideOfB = cross(d - c, b - c);
    if (!straddles(sideOfA, sideOfB, d - c) || !straddles(cross(b - a, c - a), cross(b - a, d - a), b - a))
        return std::nullopt;
    return lerp(a, b, sideOfA / (sideOfA - sideOfB));
}

std::optional<Vec2> selfCrossing(std::span<const Vec2> outline) {
    struct Edge {
        Vec2 a;
        Vec2 b;
        Bounds bounds;
    };
    // Sweeping along the longer side keeps few edges in play at once.
    const Vec2 size = boundsOf(outline).size();
    const double Vec2::*axis = size.x >= size.y ? &Vec2::x : &Vec2::y;
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 ends[] = {outline[i], outline[(i + 1) % outline.size()]};
        edges.push_back({ends[0], ends[1], boundsOf(ends)});
    }
    std::ranges::stable_sort(edges, {}, [axis](const Edge& edge) { return edge.bounds.min.*axis; });
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        for (auto other = edge + 1; other != edges.end() && other->bounds.min.*axis <= edge->bounds.max.*axis;
             ++other) {
            if (!edge->bounds.meets(other->bounds))
                continue;
            if (const auto crossing = segmentCrossing(edge->a, edge->b, other->a, other->b))
                return crossing;
        }
    }
    return std::nullopt;
}

Points welded(std::span<const Vec2> points, bool closed) {
    Points kept;
    kept.reserve(points.size());
    for (const Vec2 point : points) {
        if (kept.empty() || distance(point, kept.back()) >= weldDistance)
            kept.push_back(point);
    }
    while (closed && kept.size() > 1 && distance(kept.back(), kept.front()) < weldDistance)
        kept.pop_back();
    return kept;
}

Points simplified(std::span<const Vec2> points, bool closed, double tolerance) {
    Points line(points.begin(), points.end());
    if (line.size() < 3)
        return line;
    if (closed) {
        // The ends of the line always stay, so start it at a point that is surely a corner.
        std::rotate(line.begin(), std::ranges::min_element(line, {}, [](Vec2 p) { return std::pair(p.x, p.y); }),
                    line.end());
        line.push_back(line.front());
    }
    std::vector<bool> keep(line.size());
    keep.front() = true;
    keep.back() = !closed;
    std::vector<std::pair<std::size_t, std::size_t>> stretches{{0, line.size() - 1}};
    while (!stretches.empty()) {
        const auto [first, last] = stretches.back();
        stretches.pop_back();
        std::size_t farthest = first;
        double most = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            if (const double off = distance(line[i], nearestOnSegment(line[first], line[last], line[i])); off > most) {
                most = off;
                farthest = i;
            }
        }
        if (farthest != first) {
            keep[farthest] = true;
            stretches.insert(stretches.end(), {{first, farthest}, {farthest, last}});
        }
    }
    Points kept;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (keep[i])
            kept.push_back(line[i]);
    }
    return kept;
}

} // namespace jw::inline base
