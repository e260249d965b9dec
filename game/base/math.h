#pragma once

#include <cmath>
#include <limits>
#include <vector>

namespace jw::inline base {

inline constexpr double pi = 3.14159265358979323846;
inline constexpr int ticksPerSecond = 60;
inline constexpr double secondsPerTick = 1.0 / ticksPerSecond;

constexpr double toRadians(double degrees) { return degrees * (pi / 180); }
constexpr double toDegrees(double radians) { return radians * (180 / pi); }

/// A point or a direction, in metres, with y up.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 v) const { return {x + v.x, y + v.y}; }
    constexpr Vec2 operator-(Vec2 v) const { return {x - v.x, y - v.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double k) const { return {x * k, y * k}; }
    constexpr Vec2 operator/(double k) const { return {x / k, y / k}; }
    constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
    constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
};
using Points = std::vector<Vec2>;

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) { return a + (b - a) * t; }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(a - b); }

/// Turns counter-clockwise. Quarter turns are exact, so that they leave no noise in a saved level.
Vec2 rotated(Vec2 v, double degrees);

/// A frame: where something is and how it is turned, in degrees counter-clockwise.
struct Pose {
    Vec2 position;
    double angle = 0;

    bool operator==(const Pose&) const = default;
    Vec2 toWorld(Vec2 local) const { return position + (angle == 0 ? local : rotated(local, angle)); }
    Vec2 toLocal(Vec2 world) const { return angle == 0 ? world - position : rotated(world - position, -angle); }
    Pose toWorld(const Pose& local) const { return {toWorld(local.position), angle + local.angle}; }
    Pose toLocal(const Pose& world) const { return {toLocal(world.position), world.angle - angle}; }
};

/// An upright box. The default is empty: it holds no point and meets nothing.
struct Bounds {
    static constexpr double infinity = std::numeric_limits<double>::infinity();
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    static constexpr Bounds around(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
    bool operator==(const Bounds&) const = default;
    constexpr bool empty() const { return !(min.x <= max.x && min.y <= max.y); }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Bounds grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    constexpr bool meets(const Bounds& b) const {
        return min.x <= b.max.x && b.min.x <= max.x && min.y <= b.max.y && b.min.y <= max.y;
    }
    constexpr void add(Vec2 p) { add(Bounds{p, p}); }
    constexpr void add(const Bounds& b) {
        min = {b.min.x < min.x ? b.min.x : min.x, b.min.y < min.y ? b.min.y : min.y};
        max = {b.max.x > max.x ? b.max.x : max.x, b.max.y > max.y ? b.max.y : max.y};
    }
};

} // namespace jw::inline base
