#include "editor/formats/rube/read_parts.h"
#include "editor/formats/rube/single_precision.h"
#include "game/base/geometry.h"
#include "game/level/objects/extent.h"

namespace jw::inline formats::rube {
namespace {

constexpr const char* unknownJointType = JW_TEXT("\"%1\" is no type of joint.");
constexpr const char* limitsSwapped = JW_TEXT("The lower limit was above the upper one, so they were swapped.");
constexpr const char* mouseAsSpring = JW_TEXT("A mouse joint became a spring to its target, with no limit of force.");
constexpr const char* axisMissing = JW_TEXT("The joint's axis has no length, so the default axis is used.");

void readLimits(const Fields& fields, Joint& joint, double lower, double upper) {
    joint.limit = fields.flag("enableLimit");
    joint.lower = std::min(lower, upper);
    joint.upper = std::max(lower, upper);
    if (lower > upper)
        fields.note("lowerLimit", {limitsSwapped});
}

void readAxis(const Fields& fields, Joint& joint) {
    const Vec2 axis = fields.vector(fields.has("localAxisA") ? "localAxisA" : "localAxis1");
    if (axis == Vec2{}) {
        fields.note("localAxisA", {axisMissing});
        return;
    }
    // Four decimals of a degree are coarser than a 32-bit direction, so the angle survives being written as one.
    joint.axis = std::round(toDegrees(std::atan2(axis.y, axis.x)) * 1e4) / 1e4 + 0.0;
}

void readSpring(const Fields& fields, Joint& joint, std::string_view frequency, std::string_view ratio) {
    if (const double hertz = fields.number(frequency); hertz != joint.springFrequency())
        joint.frequency = hertz;
    if (joint.springFrequency() != 0)
        joint.dampingRatio = fields.number(ratio);
}

void readTurningMotor(const Fields& fields, Joint& joint) {
    joint.motor = fields.flag("enableMotor");
    joint.motorSpeed = fields.degrees("motorSpeed");
    joint.maxTorque = fields.number("maxMotorTorque");
}

void readMouseJoint(const Fields& fields, const Level& level, Joint& joint) {
    joint.type = JointType::Distance;
    joint.a.clear();
    joint.anchorA = fields.vector("target");
    joint.anchorB = frameOf(level, joint.b).toLocal(fields.vector("anchorB"));
    joint.length = 2 * weldDistance;
    readSpring(fields, joint, "frequency", "dampingRatio");
    fields.note("type", {mouseAsSpring});
}

} // namespace

Joint readJoint(const Fields& fields, const Level& level, const SceneIndex& index) {
    Joint joint;
    joint.collide = fields.flag("collideConnected");
    const std::string type = fields.text("type");
    if (type == "gear") {
        const auto jointId = [&](std::string_view key) {
            const auto place = fields.index(key, index.jointIds.size());
            return place ? index.jointIds[*place] : std::string();
        };
        joint.type = JointType::Gear;
        joint.joint1 = jointId("joint1");
        joint.joint2 = jointId("joint2");
        joint.ratio = fields.number("ratio");
        return joint;
    }

    const auto bodyId = [&](std::string_view key) {
        const auto place = fields.index(key, index.bodies.size());
        return place ? level[index.bodies[*place]].id : std::string();
    };
    joint.a = bodyId("bodyA");
    joint.b = bodyId("bodyB");
    joint.anchorA = fields.vector("anchorA");
    joint.anchorB = fields.vector("anchorB");
    if (type == "revolute") {
        joint.type = JointType::Revolute;
        joint.referenceAngle = fields.degrees("refAngle");
        readLimits(fields, joint, fields.degrees("lowerLimit"), fields.degrees("upperLimit"));
        readTurningMotor(fields, joint);
    } else if (type == "prismatic") {
        joint.type = JointType::Prismatic;
        joint.referenceAngle = fields.degrees("refAngle");
        readAxis(fields, joint);
        readLimits(fields, joint, fields.number("lowerLimit"), fields.number("upperLimit"));
        joint.motor = fields.flag("enableMotor");
        joint.motorSpeed = fields.number("motorSpeed");
        joint.maxForce = fields.number("maxMotorForce");
    } else if (type == "distance") {
        joint.type = JointType::Distance;
        joint.length = fields.number("length");
        readSpring(fields, joint, "frequency", "dampingRatio");
    } else if (type == "rope") {
        joint.type = JointType::Rope;
        joint.length = fields.number("maxLength");
    } else if (type == "wheel") {
        joint.type = JointType::Wheel;
        readAxis(fields, joint);
        readTurningMotor(fields, joint);
        readSpring(fields, joint, "springFrequency", "springDampingRatio");
    } else if (type == "weld") {
        joint.type = JointType::Weld;
        joint.referenceAngle = fields.degrees("refAngle");
        readSpring(fields, joint, "frequency", "dampingRatio");
    } else if (type == "pulley") {
        joint.type = JointType::Pulley;
        joint.pulleyA = fields.vector("groundAnchorA");
        joint.pulleyB = fields.vector("groundAnchorB");
        joint.ratio = fields.number("ratio");
        const double total = fields.number("lengthA") + joint.ratio * fields.number("lengthB");
        if (std::abs(total - jointLength(level, joint)) > 1e-4)
            joint.length = std::round(total * 1e4) / 1e4;
    } else if (type == "friction" || type == "motor") {
        joint.type = type == "motor" ? JointType::Motor : JointType::Friction;
        joint.maxForce = fields.number("maxForce");
        joint.maxTorque = fields.number("maxTorque");
        if (type == "motor") {
            joint.anchorA = fields.vector(fields.has("linearOffset") ? "linearOffset" : "anchorA");
            joint.anchorB = {};
            joint.referenceAngle = fields.degrees("refAngle");
            joint.correction = fields.number("correctionFactor");
        }
    } else if (type == "mouse") {
        readMouseJoint(fields, level, joint);
    } else {
        fields.fail("type", "bad-value", {unknownJointType, {type}});
    }
    return joint;
}

} // namespace jw::inline formats::rube
