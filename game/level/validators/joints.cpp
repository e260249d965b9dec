// What Box2D cannot take in a joint, and what makes one jump or wobble.
#include "game/level/objects/extent.h"
#include "game/level/properties/values.h"
#include "game/level/validators/check.h"

#include <algorithm>

namespace jw::inline level {
namespace {

bool isDynamicNamed(const Check& check, const std::string& id) {
    const Body* body = check.bodyCalled(id);
    return body && body->type == BodyType::Dynamic;
}

void checkGear(const Check& check, const Joint& gear) {
    if (gear.joint1.empty() || gear.joint2.empty() || gear.joint1 == gear.joint2) {
        check.error("bad-gear", JW_TEXT("the gear \"%1\" needs two different joints")).fix = check.removal();
        return;
    }
    const auto driven = [&check](const std::string& id) { return check.level.find(id)->as<Joint>()->b; };
    if (driven(gear.joint1) == driven(gear.joint2)) {
        check.error("bad-gear", JW_TEXT("the two joints of the gear \"%1\" have the same body B")).fix =
            check.removal();
        return;
    }
    for (const std::string& id : {gear.joint1, gear.joint2}) {
        const Joint& joint = *check.level.find(id)->as<Joint>();
        if (joint.type != JointType::Revolute && joint.type != JointType::Prismatic)
            check
                .error("bad-gear", JW_TEXT("the gear \"%1\" uses \"%2\", which is neither revolute nor prismatic"),
                       {excerpt(id)})
                .fix = check.removal();
        else if (!isDynamicNamed(check, joint.b))
            check.error("bad-gear", JW_TEXT("the gear \"%1\" uses \"%2\", whose body B is not dynamic"), {excerpt(id)})
                .fix = check.removal();
    }
}

void checkAnchors(const Check& check, const Joint& joint) {
    constexpr double slack = 0.05;
    const auto [a, b] = jointAnchors(check.level, joint);
    const Pose frame = frameOf(check.level, joint.a);
    double apart = 0;
    if (joint.type == JointType::Revolute || joint.type == JointType::Weld)
        apart = distance(a, b);
    else if (joint.type == JointType::Prismatic || joint.type == JointType::Wheel)
        apart = std::abs(cross(rotated({1, 0}, frame.angle + joint.axisAngle()), b - a));
    if (apart <= slack)
        return;
    Problem& problem = check.warning(
        "anchors-apart", JW_TEXT("the anchors of \"%1\" are %2 m apart, so its bodies will jump when the level starts"),
        {formatRounded(apart)});
    problem.where = b;
    problem.fix = check.change(JW_TEXT("Move anchor A onto anchor B"),
                               [anchor = frame.toLocal(b)](Object& object) { object.as<Joint>()->anchorA = anchor; });
}

void checkMassRatio(const Check& check, const Joint& joint) {
    constexpr double steadyRatio = 100;
    const double massA = massOf(*check.bodyCalled(joint.a)).mass;
    const double massB = massOf(*check.bodyCalled(joint.b)).mass;
    const double light = std::min(massA, massB);
    const double heavy = std::max(massA, massB);
    if (light <= 0 || heavy <= light * steadyRatio)
        return;
    Problem& problem = check.warning(
        "mass-ratio",
        JW_TEXT("\"%1\" joins bodies whose masses differ %2 times; over 100, a joint stretches and shakes"),
        {formatRounded(heavy / light)});
    problem.fix = Fix{JW_TEXT("Make the lighter body heavier"), [id = massA < massB ? joint.a : joint.b, light,
                                                                 mass = heavy / steadyRatio * 2](EditBuilder& edit) {
                          if (const Object* object = edit.level().find(id); object && object->kind() == Kind::Body) {
                              Body& body = *edit.change(edit.level().handleOf(id)).as<Body>();
                              body.inertia *= mass / light;
                              body.mass = mass;
                          }
                      }};
}

} // namespace

void checkJoint(const Check& check) {
    constexpr double leastPulleyRatio = 0.001;
    const auto* joint = check.object.as<Joint>();
    if (!joint)
        return;
    if (joint->type == JointType::Gear)
        checkGear(check, *joint);
    else if (joint->a == joint->b)
        check.error("self-joint", JW_TEXT("\"%1\" has the same body, or the world, at both ends")).fix =
            check.removal();
    if (joint->limit && joint->lower > joint->upper) {
        check.error("limits-reversed", JW_TEXT("the lower limit of \"%1\" is above its upper limit")).fix =
            check.change(JW_TEXT("Swap the limits"),
                         [](Object& object) { std::swap(object.as<Joint>()->lower, object.as<Joint>()->upper); });
    }
    if (joint->type == JointType::Pulley && joint->ratio < leastPulleyRatio) {
        check.error("bad-ratio", JW_TEXT("the pulley \"%1\" needs a ratio of at least 0.001")).fix =
            check.change(JW_TEXT("Set the ratio to 1"), [](Object& object) { object.as<Joint>()->ratio = 1; });
    }
}

void checkJointFit(const Check& check) {
    const auto* joint = check.object.as<Joint>();
    if (!joint || joint->type == JointType::Gear)
        return;
    const bool movesA = isDynamicNamed(check, joint->a);
    const bool movesB = isDynamicNamed(check, joint->b);
    if (!movesA && !movesB) {
        check.warning("idle-joint", JW_TEXT("\"%1\" does nothing, since neither of its bodies is dynamic")).fix =
            check.removal();
        return;
    }
    checkAnchors(check, *joint);
    if (movesA && movesB)
        checkMassRatio(check, *joint);
}

} // namespace jw::inline level
