#include "game/level/objects/extent.h"
#include "game/sim/aspects.h"
#include "game/sim/player/controller.h"

namespace jw::inline sim {
namespace {

/// Past these, joints that contradict each other are tearing a machine apart, or a body has fallen for a day.
constexpr float wildestLoad = 1e15F;
constexpr float wildestPlace = 1e7F;

/// Runs it forwards for 1, backwards for -1, and lets it freewheel for 0.
void runMotor(const World& world, int index, int direction) {
    b2Joint* made = world.jointOf(index);
    const double speed = world.part(index).object->as<Joint>()->motorSpeed * direction;
    const auto run = [&](auto* joint, float rate) {
        joint->EnableMotor(direction != 0);
        joint->SetMotorSpeed(rate);
    };
    switch (made->GetType()) {
    case e_revoluteJoint: run(static_cast<b2RevoluteJoint*>(made), toB2Angle(speed)); break;
    case e_wheelJoint: run(static_cast<b2WheelJoint*>(made), toB2Angle(speed)); break;
    case e_prismaticJoint: run(static_cast<b2PrismaticJoint*>(made), toFloat(speed)); break;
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
int partOfJoint(const World& world, b2Joint& joint) {
    const std::uintptr_t number = joint.GetUserData().pointer;
    const int part = number == 0 ? noPart : world.partOf(handleAt(number - 1));
    return world.jointOf(part) == &joint ? part : noPart;
}

/// Destroys the gears that use a joint. They all hang on its body b.
void dropGearsOn(World& world, b2Joint& joint) {
    for (b2JointEdge* edge = joint.GetBodyB()->GetJointList(); edge;) {
        b2Joint* other = edge->joint;
        edge = edge->next;
        if (other->GetType() != e_gearJoint)
            continue;
        if (auto* gear = static_cast<b2GearJoint*>(other); gear->GetJoint1() == &joint || gear->GetJoint2() == &joint)
            if (const int part = partOfJoint(world, *gear); part != noPart)
                breakJoint(world, part);
    }
}

std::vector<int> jointsOn(const World& world, b2Body& body) {
    std::vector<int> parts;
    for (b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next)
        if (const int part = partOfJoint(world, *edge->joint); part != noPart)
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

void driveMachines(World& world, Buttons buttons) {
    for (const int index : world.table.pushed) {
        const Part& part = world.part(index);
        const Body& body = *part.object->as<Body>();
        part.body->ApplyForceToCenter(toB2(body.force), true);
        part.body->ApplyTorque(toFloat(body.torque), true);
    }
    for (const int index : world.table.joints)
        if (!world.has(index, Flag::Loaded) && !world.has(index, Flag::Gone))
            world.set(index, Flag::Loaded, isBeingSolved(*world.jointOf(index)));
    for (const int index : world.table.buttonMotors)
        if (const Part& part = world.part(index); !world.has(index, Flag::Gone))
            runMotor(world, index,
                     world.has(index, Flag::MotorOn) ? motorDirection(part.object->as<Joint>()->button, buttons) : 0);
}

void setMotor(World& world, int index, bool on) {
    const Part& part = world.part(index);
    if (!world.jointOf(index))
        return;
    world.set(index, Flag::MotorOn, on);
    if (part.object->as<Joint>()->button == MotorButton::None)
        runMotor(world, index, on ? 1 : 0);
}

void throwFromSpringboards(World& world) {
    for (const Scratch::Bounce& bounce : world.scratch.bounces)
        bounce.body->SetLinearVelocity(
            {bounce.body->GetLinearVelocity().x, toFloat(launchSpeed(world, bounce.height))});
}

JointReaction reactionOf(const World& world, int part) {
    // Until Box2D first solves a joint, the directions that it would multiply by are not initialised.
    if (!world.has(part, Flag::Loaded))
        return {};
    const b2Joint& joint = *world.jointOf(part);
    return {fromB2(joint.GetReactionForce(ticksPerSecond)), joint.GetReactionTorque(ticksPerSecond)};
}

bool removeWreckage(World& world) {
    const auto check = [&](int index) {
        const Part& part = world.part(index);
        if (!part.body || isTame(*part.body))
            return;
        removePart(world, index);
        part.body->SetTransform(toB2(part.object->position), toB2Angle(part.object->angle));
    };
    for (const int index : world.table.unsteered)
        check(index);
    for (const int mover : world.state.activeMovers)
        check(world.table.movers[static_cast<std::size_t>(mover)].part);
    return world.hero.body && !isTame(*world.hero.body);
}

void checkMachines(World& world) {
    for (const int index : world.table.joints) {
        if (world.has(index, Flag::Gone))
            continue;
        const Part& part = world.part(index);
        const Joint& joint = *part.object->as<Joint>();
        const JointReaction load = reactionOf(world, index);
        const auto bears = [](double amount, double limit) { return amount <= (limit > 0 ? limit : wildestLoad); };
        if (!bears(length(load.force), joint.breakForce) || !bears(std::abs(load.torque), joint.breakTorque))
            breakJoint(world, index);
    }
}

void breakJoint(World& world, int index) {
    const Part& part = world.part(index);
    b2Joint* joint = world.jointOf(index);
    if (!joint)
        return;
    dropGearsOn(world, *joint);
    const b2Vec2 anchor = joint->GetAnchorB();
    world.note(EventType::Break, part.handle,
               anchor.IsValid() ? fromB2(anchor) : jointAnchors(world.level(), *part.object->as<Joint>())[1]);
    world.set(index, Flag::Gone);
    b2Body* freed = isDynamic(*joint->GetBodyB()) ? joint->GetBodyB() : joint->GetBodyA();
    world.physics->DestroyJoint(joint);
    world.state.joints[world.slotOf(index)] = nullptr;
    // Box2D would not notice that two bodies which already overlap may now collide.
    for (b2Fixture* fixture = freed->GetFixtureList(); fixture; fixture = fixture->GetNext())
        fixture->Refilter();
}

void remakeJoint(World& world, int index) {
    const Joint& joint = *world.part(index).object->as<Joint>();
    b2Joint* made =
        world.built.makeJoint(world.part(index).own, *world.physics, world.jointOf(world.partNamed(joint.joint1)),
                              world.jointOf(world.partNamed(joint.joint2)));
    world.state.joints[world.slotOf(index)] = made;
    world.set(index, Flag::Gone, !made);
    world.set(index, Flag::Loaded, false);
    setMotor(world, index, world.has(index, Flag::MotorOn));
}

void switchOnBody(World& world, int index) {
    b2Body& body = *world.part(index).body;
    body.SetEnabled(true);
    body.SetAwake(true);
    if (isDynamic(body))
        wakeMoversNear(world, body);
}

void switchOffBody(World& world, int index) {
    b2Body& body = *world.part(index).body;
    if (world.state.mouse && world.state.mouse->GetBodyB() == &body)
        dropDraggedBody(world);
    for (const int joint : jointsOn(world, body))
        if (!world.has(joint, Flag::Gone))
            dropGearsOn(world, *world.jointOf(joint));
    for (b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    if (Footing& footing = world.state.hero.footing; footing.fixture && footing.fixture->GetBody() == &body)
        footing = {};
    body.SetEnabled(false);
    body.SetAwake(false);
}

void removePart(World& world, int index) {
    const Part& part = world.part(index);
    breakJoint(world, index);
    if (part.body) {
        for (const int joint : jointsOn(world, *part.body))
            breakJoint(world, joint);
        switchOffBody(world, index);
    }
    world.set(index, Flag::Gone);
}

} // namespace jw::inline sim
