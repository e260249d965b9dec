#include "game/level/extent.h"
#include "game/sim/aspects.h"
#include "game/sim/controller.h"

namespace jw {
namespace {

/// Past these, joints that contradict each other are tearing a machine apart, or a body has fallen for a day.
constexpr float wildestLoad = 1e15F;
constexpr float wildestPlace = 1e7F;

/// Runs it forwards for 1, backwards for -1, and lets it freewheel for 0.
void runMotor(const Part& part, int direction) {
    const double speed = part.object->as<Joint>()->motorSpeed * direction;
    const auto run = [&](auto* joint, float rate) {
        joint->EnableMotor(direction != 0);
        joint->SetMotorSpeed(rate);
    };
    switch (part.joint->GetType()) {
    case e_revoluteJoint: run(static_cast<b2RevoluteJoint*>(part.joint), toB2Angle(speed)); break;
    case e_wheelJoint: run(static_cast<b2WheelJoint*>(part.joint), toB2Angle(speed)); break;
    case e_prismaticJoint: run(static_cast<b2PrismaticJoint*>(part.joint), toFloat(speed)); break;
    default: break;
    }
}

int motorDirection(MotorButton button, Buttons held) {
    switch (button) {
    case MotorButton::None: return 1;
    case MotorButton::Left: return held.has(Button::Left);
    case MotorButton::Right: return held.has(Button::Right);
    case MotorButton::Fire: return held.has(Button::Fire);
    case MotorButton::LeftRight: return held.has(Button::Right) - held.has(Button::Left);
    }
    return 0;
}

/// noPart for a joint that a game has added, whatever its user data.
int partOfJoint(const Stage& stage, b2Joint& joint) {
    const std::uintptr_t number = joint.GetUserData().pointer;
    const int part = number == 0 ? noPart : stage.partOf(handleAt(number - 1));
    return part != noPart && stage.part(part).joint == &joint ? part : noPart;
}

/// Destroys the gears that use a joint. They all hang on its body b.
void dropGearsOn(Stage& stage, b2Joint& joint) {
    for (b2JointEdge* edge = joint.GetBodyB()->GetJointList(); edge;) {
        b2Joint* other = edge->joint;
        edge = edge->next;
        if (other->GetType() != e_gearJoint)
            continue;
        if (auto* gear = static_cast<b2GearJoint*>(other); gear->GetJoint1() == &joint || gear->GetJoint2() == &joint)
            if (const int part = partOfJoint(stage, *gear); part != noPart)
                breakJoint(stage, part);
    }
}

std::vector<int> jointsOn(const Stage& stage, b2Body& body) {
    std::vector<int> parts;
    for (b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next)
        if (const int part = partOfJoint(stage, *edge->joint); part != noPart)
            parts.push_back(part);
    return parts;
}

bool isBeingSolved(b2Joint& joint) {
    const b2Body& a = *joint.GetBodyA();
    const b2Body& b = *joint.GetBodyB();
    return a.IsEnabled() && b.IsEnabled() && ((a.IsAwake() && !isStatic(a)) || (b.IsAwake() && !isStatic(b)));
}

bool isTame(const b2Body& body) {
    return body.GetPosition().Length() < wildestPlace && std::abs(body.GetAngle()) < wildestPlace &&
           body.GetLinearVelocity().Length() < wildestPlace && std::abs(body.GetAngularVelocity()) < wildestPlace;
}

} // namespace

void driveMachines(Stage& stage, Buttons buttons) {
    for (const int index : stage.cast.pushed) {
        const Part& part = stage.part(index);
        const Body& body = *part.object->as<Body>();
        part.body->ApplyForceToCenter(toB2(body.force), true);
        part.body->ApplyTorque(toFloat(body.torque), true);
    }
    for (const int index : stage.cast.joints)
        if (!stage.has(index, Flag::Loaded) && !stage.has(index, Flag::Gone))
            stage.set(index, Flag::Loaded, isBeingSolved(*stage.part(index).joint));
    for (const int index : stage.cast.buttonMotors)
        if (const Part& part = stage.part(index); !stage.has(index, Flag::Gone))
            runMotor(part,
                     stage.has(index, Flag::MotorOn) ? motorDirection(part.object->as<Joint>()->button, buttons) : 0);
}

void setMotor(Stage& stage, int index, bool on) {
    const Part& part = stage.part(index);
    if (!part.joint || stage.has(index, Flag::Gone))
        return;
    stage.set(index, Flag::MotorOn, on);
    if (part.object->as<Joint>()->button == MotorButton::None)
        runMotor(part, on ? 1 : 0);
}

void throwFromSpringboards(Stage& stage) {
    for (const Scratch::Bounce& bounce : stage.scratch.bounces)
        bounce.body->SetLinearVelocity(
            {bounce.body->GetLinearVelocity().x, toFloat(launchSpeed(stage, bounce.height))});
}

JointReaction reactionOf(const Stage& stage, int part) {
    // Until Box2D first solves a joint, the directions that it would multiply by are not initialised.
    if (!stage.has(part, Flag::Loaded))
        return {};
    const b2Joint& joint = *stage.part(part).joint;
    return {fromB2(joint.GetReactionForce(ticksPerSecond)), joint.GetReactionTorque(ticksPerSecond)};
}

bool removeWreckage(Stage& stage) {
    const auto check = [&](int index) {
        const Part& part = stage.part(index);
        if (!part.body || isTame(*part.body))
            return;
        removePart(stage, index);
        part.body->SetTransform(toB2(part.object->position), toB2Angle(part.object->angle));
    };
    for (const int index : stage.cast.unsteered)
        check(index);
    for (const int mover : stage.state.activeMovers)
        check(stage.cast.movers[static_cast<std::size_t>(mover)].part);
    return stage.hero.body && !isTame(*stage.hero.body);
}

void checkMachines(Stage& stage) {
    for (const int index : stage.cast.joints) {
        if (stage.has(index, Flag::Gone))
            continue;
        const Part& part = stage.part(index);
        const Joint& joint = *part.object->as<Joint>();
        const JointReaction load = reactionOf(stage, index);
        const auto bears = [](double amount, double limit) { return amount <= (limit > 0 ? limit : wildestLoad); };
        if (!bears(length(load.force), joint.breakForce) || !bears(std::abs(load.torque), joint.breakTorque))
            breakJoint(stage, index);
    }
}

void breakJoint(Stage& stage, int index) {
    const Part& part = stage.part(index);
    if (!part.joint || stage.has(index, Flag::Gone))
        return;
    dropGearsOn(stage, *part.joint);
    const b2Vec2 anchor = part.joint->GetAnchorB();
    stage.note(EventType::Break, part.handle,
               anchor.IsValid() ? fromB2(anchor) : jointAnchors(stage.level(), *part.object->as<Joint>())[1]);
    stage.set(index, Flag::Gone);
    b2Body* freed = isDynamic(*part.joint->GetBodyB()) ? part.joint->GetBodyB() : part.joint->GetBodyA();
    stage.world->DestroyJoint(part.joint);
    // Box2D would not notice that two bodies which already overlap may now collide.
    for (b2Fixture* fixture = freed->GetFixtureList(); fixture; fixture = fixture->GetNext())
        fixture->Refilter();
}

void switchOffBody(Stage& stage, int index) {
    b2Body& body = *stage.part(index).body;
    if (stage.state.mouse && stage.state.mouse->GetBodyB() == &body)
        dropDraggedBody(stage);
    for (const int joint : jointsOn(stage, body))
        if (!stage.has(joint, Flag::Gone))
            dropGearsOn(stage, *stage.part(joint).joint);
    for (b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    if (Footing& footing = stage.state.hero.footing; footing.fixture && footing.fixture->GetBody() == &body)
        footing = {};
    body.SetEnabled(false);
    body.SetAwake(false);
}

void removePart(Stage& stage, int index) {
    const Part& part = stage.part(index);
    if (part.joint)
        breakJoint(stage, index);
    if (part.body) {
        for (const int joint : jointsOn(stage, *part.body))
            breakJoint(stage, joint);
        switchOffBody(stage, index);
    }
    stage.set(index, Flag::Gone);
}

} // namespace jw
