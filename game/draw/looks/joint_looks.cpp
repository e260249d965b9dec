#include "game/draw/looks/looks.h"

namespace jw::inline draw {
namespace {

constexpr Colour jointMetal = rgb(0xd5dceb);
constexpr Colour jointRope = rgb(0xd9b476);

/// Draws in the world. Its parts keep their size in metres, but do not swell when the view is very close.
class JointPen {
public:
    explicit JointPen(const Brush& brush) : brush_(brush), unit_(std::min(0.1, 11 * brush.pixel())) {}

    void stroke(std::span<const Vec2> points, double thickness, Colour colour) const {
        brush_.line(points, false, (thickness + 0.35) * unit_, palette::ink);
        brush_.line(points, false, thickness * unit_, colour);
    }
    void bar(Vec2 a, Vec2 b, double thickness, Colour colour) const { stroke(std::array{a, b}, thickness, colour); }
    void pin(Vec2 at, double radius, Colour colour) const {
        brush_.disc(at, radius * unit_, palette::ink);
        brush_.disc(at, (radius - 0.22) * unit_, colour);
        brush_.disc(at, radius * unit_ * 0.3, palette::ink);
    }
    void plate(Vec2 at, double angle, Vec2 size, Colour colour) const {
        const Brush turned = brush_.at({at, angle});
        turned.rounded({}, size * unit_, 0.4 * unit_, palette::ink);
        turned.rounded({}, (size - Vec2{0.44, 0.44}) * unit_, 0.2 * unit_, colour);
    }
    void cog(Vec2 at, double radius, double angle, Colour colour) const {
        brush_.art(Art::Cog, at, Vec2{2, 2} * radius * unit_, colour, angle);
    }
    void spring(Vec2 a, Vec2 b, int turns) const {
        const double span = distance(a, b);
        if (!(span > 1e-6))
            return;
        const Vec2 side = rotated(b - a, 90) * (unit_ / span);
        Points points{a, lerp(a, b, 0.12)};
        for (int i = 0; i < 2 * turns; ++i)
            points.push_back(lerp(a, b, 0.12 + 0.76 * (i + 0.5) / (2 * turns)) + side * (i % 2 != 0 ? 1 : -1));
        points.insert(points.end(), {lerp(a, b, 0.88), b});
        stroke(points, 0.3, jointMetal);
    }
    void rope(Vec2 a, Vec2 b, double length) const {
        const double span = distance(a, b);
        // A parabola about as long as the rope.
        const double slack = std::max(length - span, 0.0);
        const double sag = std::min(std::sqrt(3 * span * slack / 8 + slack * slack / 4), length / 2);
        Points points;
        for (int i = 0; i <= 16; ++i)
            points.push_back(lerp(a, b, i / 16.0) - Vec2{0, sag * i * (16 - i) / 64});
        stroke(points, 0.4, jointRope);
    }
    void dashed(Vec2 a, Vec2 b, Colour colour) const {
        brush_.list.dashes(std::array{a, b}, false, faded(colour, brush_.opacity), 2);
    }
    void cross(Vec2 at, double angle, double reach, Colour colour) const {
        for (const double turn : {0.0, 90.0}) {
            const Vec2 arm = rotated({reach * unit_, 0}, angle + turn);
            brush_.line(at - arm, at + arm, 0.25 * unit_, colour);
        }
    }

private:
    Brush brush_;
    double unit_;
};

void drawSlider(const JointPen& pen, const Joint& joint, const JointPlaces& at, Colour accent) {
    const double angle = at.frameA.angle + joint.axisAngle();
    const Vec2 axis = rotated({1, 0}, angle);
    const double along = dot(at.anchorB - at.anchorA, axis);
    const Vec2 from = at.anchorA + axis * (joint.limit ? joint.lower : std::min(along, 0.0) - 0.6);
    const Vec2 to = at.anchorA + axis * (joint.limit ? joint.upper : std::max(along, 0.0) + 0.6);
    pen.bar(from, to, 0.4, jointMetal);
    if (joint.limit) {
        pen.plate(from, angle, {0.9, 2.2}, jointMetal);
        pen.plate(to, angle, {0.9, 2.2}, jointMetal);
    }
    pen.plate(at.anchorB, angle, {3, 1.6}, accent);
}

/// A box that holds all of the joint's drawing.
Bounds reachOfJoint(const Joint& joint, const JointPlaces& at) {
    Bounds bounds{at.anchorA, at.anchorA};
    bounds.add(at.anchorB);
    if (joint.type == JointType::Pulley) {
        bounds.add(joint.pulleyA);
        bounds.add(joint.pulleyB);
    }
    const bool hasStops = joint.type == JointType::Prismatic && joint.limit;
    return bounds.grown(1 + distance(at.anchorA, at.anchorB) + at.length +
                        (hasStops ? std::max(std::abs(joint.lower), std::abs(joint.upper)) : 0));
}

} // namespace

void drawJoint(const Brush& brush, const Joint& joint, const JointPlaces& places) {
    if (!reachOfJoint(joint, places).meets(brush.list.viewport().visible()))
        return;
    const JointPen pen(brush);
    const Vec2 a = places.anchorA;
    const Vec2 b = places.anchorB;
    const Colour accent = joint.motor ? palette::gold : jointMetal;
    const auto ends = [&] {
        pen.pin(a, 0.75, jointMetal);
        pen.pin(b, 0.75, jointMetal);
    };
    switch (joint.type) {
    case JointType::Revolute:
        if (distance(a, b) > 0.1)
            pen.dashed(a, b, palette::danger);
        if (joint.motor)
            pen.cog(b, 1.9, places.frameB.angle, accent);
        pen.pin(b, 0.95, jointMetal);
        break;
    case JointType::Prismatic: drawSlider(pen, joint, places, accent); break;
    case JointType::Distance:
        if (joint.springFrequency() > 0)
            pen.spring(a, b, static_cast<int>(std::clamp<std::int64_t>(cellOf(places.length * 3), 3, 30)));
        else
            pen.bar(a, b, 0.45, jointMetal);
        ends();
        break;
    case JointType::Rope:
        pen.rope(a, b, places.length);
        ends();
        break;
    case JointType::Pulley:
        pen.stroke(std::array{a, joint.pulleyA, joint.pulleyB, b}, 0.4, jointRope);
        pen.pin(joint.pulleyA, 2, palette::steel);
        pen.pin(joint.pulleyB, 2, palette::steel);
        ends();
        break;
    case JointType::Gear:
        pen.dashed(a, b, palette::hero);
        pen.cog(a, 2.4, places.frameA.angle, palette::hero);
        pen.cog(b, 2.4, places.frameB.angle, palette::hero);
        break;
    case JointType::Weld:
        pen.plate(b, places.frameB.angle, {2, 2}, jointMetal);
        pen.cross(b, places.frameB.angle + 45, 0.7, palette::ink);
        break;
    case JointType::Wheel:
        pen.spring(b + rotated({0.45 + distance(a, b), 0}, places.frameA.angle + joint.axisAngle()), b, 3);
        pen.pin(b, 1.3, accent);
        pen.cross(b, places.frameB.angle, 1.1, palette::ink);
        break;
    case JointType::Motor:
        pen.dashed(a, b, palette::gold);
        pen.cross(a, places.frameA.angle, 2.2, palette::ink);
        pen.plate(b, places.frameB.angle + 45, {2, 2}, palette::gold);
        break;
    case JointType::Friction:
        pen.plate(b, places.frameB.angle, {3, 1.8}, palette::rubber);
        for (const double x : {-0.06, 0.0, 0.06}) {
            const Pose pad{b, places.frameB.angle};
            const double k = std::min(1.0, 110 * brush.pixel());
            brush.line(pad.toWorld(Vec2{x - 0.02, -0.04} * k), pad.toWorld(Vec2{x + 0.02, 0.04} * k), 0.02 * k,
                       palette::ink);
        }
        break;
    }
}

} // namespace jw::inline draw
