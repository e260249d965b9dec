#pragma once

#include "game/base/math.h"

#include <cstdint>
#include <optional>
#include <string>

namespace jw::inline level {

enum class JointType : std::uint8_t { Revolute, Prismatic, Distance, Rope, Pulley, Gear, Weld, Wheel, Motor, Friction };

/// The button that runs a motor; it freewheels otherwise. With LeftRight, right runs it and left runs it backwards.
enum class MotorButton : std::uint8_t { None, Left, Right, Fire, LeftRight };

/// Limits and motor speeds are in degrees where the joint turns, and in metres where it slides.
struct Joint {
    JointType type = JointType::Revolute;
    bool collide = false;
    bool limit = false;
    bool motor = false;
    MotorButton button = MotorButton::None;
    std::string a; ///< A body's id; empty for the world.
    std::string b;
    std::string joint1; ///< A gear's two joints.
    std::string joint2;
    Vec2 anchorA; ///< In its body's frame. A motor joint pulls b's origin to `anchorA`.
    Vec2 anchorB;
    Vec2 pulleyA; ///< In the world.
    Vec2 pulleyB;
    std::optional<double> length;         ///< Distance, rope; pulley: side a + ratio * side b. Default: as placed.
    std::optional<double> referenceAngle; ///< b's angle minus a's at the joint's zero. Default: as placed.
    std::optional<double> axis;           ///< Degrees in a's frame; see axisAngle().
    std::optional<double> frequency;      ///< Hertz; see springFrequency().
    double dampingRatio = 0.7;
    double lower = 0;
    double upper = 0;
    double motorSpeed = 0;
    double maxForce = 1000;  ///< Of a prismatic joint's motor, a motor joint or a friction joint.
    double maxTorque = 1000; ///< Of a revolute or wheel joint's motor, a motor joint or a friction joint.
    double ratio = 1;
    double correction = 0.3;
    double breakForce = 0; ///< 0 is never.
    double breakTorque = 0;

    static void describe(ObjectRows& table);
    bool operator==(const Joint&) const = default;
    double axisAngle() const { return axis.value_or(type == JointType::Wheel ? 90 : 0); }
    /// 0 is no spring: a distance or weld joint is rigid, and a wheel slides freely.
    double springFrequency() const { return frequency.value_or(type == JointType::Wheel ? 4 : 0); }
};

} // namespace jw::inline level
