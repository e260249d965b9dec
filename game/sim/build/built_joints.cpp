#include "game/base/cancelled.h"
#include "game/level/objects/extent.h"
#include "game/sim/box2d_values.h"
#include "game/sim/build/built_level.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

/// Makes one joint of any type but a gear.
struct JointMaker {
    const Level& level;
    const Joint& joint;
    b2World& world;
    b2Body* bodyA;
    b2Body* bodyB;
    Pose frameA;
    Pose frameB;

    template <class Definition> Definition anchored() const {
        Definition definition;
        definition.localAnchorA = toB2(frameA.toWorld(joint.anchorA));
        definition.localAnchorB = toB2(frameB.toWorld(joint.anchorB));
        return definition;
    }
    b2Joint* create(b2JointDef& definition) const {
        definition.bodyA = bodyA;
        definition.bodyB = bodyB;
        definition.collideConnected = joint.collide;
        return world.CreateJoint(&definition);
    }
    float referenceAngle() const { return toB2Angle(jointReferenceAngle(level, joint) + frameA.angle - frameB.angle); }
    bool runs() const { return joint.motor && joint.button == MotorButton::None; }
    template <class Definition> void slide(Definition& definition) const {
        definition.localAxisA = toB2(rotated({1, 0}, joint.axisAngle() + frameA.angle));
        definition.enableLimit = joint.limit;
        definition.lowerTranslation = toFloat(std::min(joint.lower, joint.upper));
        definition.upperTranslation = toFloat(joint.upper);
        definition.enableMotor = runs();
    }
    template <class Definition> void spring(Definition& definition) const {
        b2LinearStiffness(definition.stiffness, definition.damping, toFloat(joint.springFrequency()),
                          toFloat(joint.dampingRatio), bodyA, bodyB);
    }

    b2Joint* revolute() const {
        auto definition = anchored<b2RevoluteJointDef>();
        definition.referenceAngle = referenceAngle();
        definition.enableLimit = joint.limit;
        definition.lowerAngle = toB2Angle(std::min(joint.lower, joint.upper));
        definition.upperAngle = toB2Angle(joint.upper);
        definition.enableMotor = runs();
        definition.motorSpeed = toB2Angle(joint.motorSpeed);
        definition.maxMotorTorque = toFloat(joint.maxTorque);
        return create(definition);
    }
    b2Joint* prismatic() const {
        auto definition = anchored<b2PrismaticJointDef>();
        slide(definition);
        definition.referenceAngle = referenceAngle();
        definition.motorSpeed = toFloat(joint.motorSpeed);
        definition.maxMotorForce = toFloat(joint.maxForce);
        return create(definition);
    }
    b2Joint* wheel() const {
        auto definition = anchored<b2WheelJointDef>();
        slide(definition);
        spring(definition);
        definition.motorSpeed = toB2Angle(joint.motorSpeed);
        definition.maxMotorTorque = toFloat(joint.maxTorque);
        return create(definition);
    }
    b2Joint* distanceOrRope() const {
        auto definition = anchored<b2DistanceJointDef>();
        definition.length = toFloat(jointLength(level, joint));
        if (joint.type == JointType::Rope)
            definition.maxLength = definition.length;
        else if (joint.springFrequency() > 0)
            spring(definition);
        else
            definition.minLength = definition.maxLength = definition.length;
        if (joint.type == JointType::Distance && joint.limit) {
            definition.minLength = toFloat(joint.lower);
            definition.maxLength = toFloat(joint.upper);
        }
        return create(definition);
    }
    b2Joint* pulley() const {
        auto definition = anchored<b2PulleyJointDef>();
        definition.groundAnchorA = toB2(joint.pulleyA);
        definition.groundAnchorB = toB2(joint.pulleyB);
        definition.ratio = toFloat(joint.ratio);
        const double sideB = distance(jointAnchors(level, joint)[1], joint.pulleyB);
        definition.lengthA = toFloat(jointLength(level, joint) - joint.ratio * sideB);
        definition.lengthB = toFloat(sideB);
        return create(definition);
    }
    b2Joint* weld() const {
        auto definition = anchored<b2WeldJointDef>();
        definition.referenceAngle = referenceAngle();
        b2AngularStiffness(definition.stiffness, definition.damping, toFloat(joint.springFrequency()),
                           toFloat(joint.dampingRatio), bodyA, bodyB);
        return create(definition);
    }
    b2Joint* motor() const {
        b2MotorJointDef definition;
        definition.linearOffset =
            toB2(frameA.toWorld(joint.anchorA - rotated(frameB.position, jointReferenceAngle(level, joint))));
        definition.angularOffset = referenceAngle();
        definition.maxForce = toFloat(joint.maxForce);
        definition.maxTorque = toFloat(joint.maxTorque);
        definition.correctionFactor = toFloat(joint.correction);
        return create(definition);
    }
    b2Joint* friction() const {
        auto definition = anchored<b2FrictionJointDef>();
        definition.maxForce = toFloat(joint.maxForce);
        definition.maxTorque = toFloat(joint.maxTorque);
        return create(definition);
    }

    b2Joint* make() const {
        switch (joint.type) {
        case JointType::Revolute: return revolute();
        case JointType::Prismatic: return prismatic();
        case JointType::Distance:
        case JointType::Rope: return distanceOrRope();
        case JointType::Pulley: return pulley();
        case JointType::Weld: return weld();
        case JointType::Wheel: return wheel();
        case JointType::Motor: return motor();
        case JointType::Friction: return friction();
        case JointType::Gear: break;
        }
        return nullptr;
    }
};

/// None while one of its four bodies is switched off: Box2D would solve it against whatever lay in that body's place.
b2Joint* makeGear(const Joint& joint, b2Joint* first, b2Joint* second, b2World& world) {
    for (b2Joint* side : {first, second})
        if (!side || !side->GetBodyA()->IsEnabled() || !side->GetBodyB()->IsEnabled())
            return nullptr;
    b2GearJointDef definition;
    definition.joint1 = first;
    definition.joint2 = second;
    definition.bodyA = first->GetBodyB();
    definition.bodyB = second->GetBodyB();
    definition.ratio = toFloat(joint.ratio);
    definition.collideConnected = joint.collide;
    return world.CreateJoint(&definition);
}

} // namespace

b2Joint* BuiltLevel::makeJoint(Handle handle, b2World& world, b2Joint* first, b2Joint* second) const {
    const auto named = [&](const std::string& id) { return id.empty() ? Handle::None : level_.handleOf(id); };
    const auto bodyOrWorld = [&](Handle it) { return it == Handle::None ? anchor_ : body(it); };
    const Joint& wanted = *level_[handle].as<Joint>();
    const Handle a = named(wanted.a);
    const Handle b = named(wanted.b);
    b2Joint* made =
        wanted.type == JointType::Gear
            ? makeGear(wanted, first, second, world)
            : JointMaker{level_, wanted, world, bodyOrWorld(a), bodyOrWorld(b), frameOf(a), frameOf(b)}.make();
    if (made)
        made->GetUserData().pointer = indexOf(handle) + 1;
    return made;
}

void BuiltLevel::addJoints(const Handles& order, b2World& world, Interrupt& interrupt) {
    const auto named = [&](const std::string& id) { return id.empty() ? nullptr : joint(level_.handleOf(id)); };
    for (const Handle handle : order) {
        if (interrupt.due())
            return;
        const Joint& wanted = *level_[handle].as<Joint>();
        if (b2Joint* made = makeJoint(handle, world, named(wanted.joint1), named(wanted.joint2)))
            joints_[handle] = made;
    }
}

} // namespace jw::inline sim
