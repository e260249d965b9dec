#include "game/base/geometry.h"
#include "game/sim/aspects.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

/// Whether a fixture was in the zone at any time during the last step.
bool passedThrough(const b2FixtureProxy& proxy, const b2PolygonShape& zone, const Pose& hitbox) {
    const b2Body& body = *proxy.fixture->GetBody();
    if (b2TestOverlap(proxy.fixture->GetShape(), proxy.childIndex, &zone, 0, body.GetTransform(), toB2(hitbox)))
        return true;
    const b2Vec2 moved = tickSeconds * body.GetLinearVelocity();
    if (moved.Length() < 0.02F)
        return false;
    b2TOIInput input;
    input.proxyA.Set(&zone, 0);
    input.proxyB.Set(proxy.fixture->GetShape(), proxy.childIndex);
    const float angle = toB2Angle(hitbox.angle);
    input.sweepA = {{0, 0}, toB2(hitbox.position), toB2(hitbox.position), angle, angle, 0};
    input.sweepB = {{0, 0}, body.GetPosition() - moved, body.GetPosition(), body.GetAngle(), body.GetAngle(), 0};
    input.tMax = 1;
    b2TOIOutput output{};
    b2TimeOfImpact(&output, &input);
    return output.state == b2TOIOutput::e_touching || output.state == b2TOIOutput::e_overlapped;
}

int countBodies(World& world, int index, bool crates, bool platforms) {
    const Vec2 size = world.zone(index).hitboxSize();
    const Pose hitbox = world.hitboxOf(index);
    const int carrier = world.part(index).carrier;
    const b2Body* own = carrier == noPart ? nullptr : world.part(carrier).body;
    b2PolygonShape box;
    box.SetAsBox(toFloat(size.x / 2), toFloat(size.y / 2));
    std::vector<b2Body*>& bodies = world.scratch.bodies;
    bodies.clear();
    if (platforms)
        wakeMoversIn(world, rectangleBounds(hitbox, size));
    forEachProxy(*world.physics, rectangleBounds(hitbox, size), [&](const b2FixtureProxy& proxy) {
        b2Body* body = proxy.fixture->GetBody();
        const bool counts = isDynamic(*body) ? crates : platforms && !isStatic(*body);
        if (counts && body != own && body != world.hero.body && passedThrough(proxy, box, hitbox))
            bodies.push_back(body);
    });
    std::sort(bodies.begin(), bodies.end(), std::less<>());
    return static_cast<int>(std::unique(bodies.begin(), bodies.end()) - bodies.begin());
}

int countCaught(World& world, int index) {
    const Zone& zone = world.zone(index);
    const auto by = [&](auto... trippers) { return zone.by == Tripper::Anything || ((zone.by == trippers) || ...); };
    int count = 0;
    if (by(Tripper::Player, Tripper::PlayerOrCrate) && world.heroAlive() && world.meetsZone(world.heroSweep(), index))
        ++count;
    const bool crates = by(Tripper::Crate, Tripper::PlayerOrCrate) && world.table.hasDynamicBodies;
    if (crates || by(Tripper::Platform))
        count += countBodies(world, index, crates, by(Tripper::Platform));
    if (by(Tripper::Shot))
        for (const Sweep& shot : world.scratch.shots)
            count += world.meetsZone(shot, index) ? 1 : 0;
    if (zone.by == Tripper::Impact)
        for (const Scratch::Impact& impact : world.scratch.impacts)
            if (impact.speed > zone.threshold &&
                firstOverlap({impact.point, impact.point, {0.05, 0.05}}, world.hitboxOf(index), zone.hitboxSize()))
                ++count;
    return count;
}

void steerMover(World& world, int target, WireAction action, bool tripped) {
    if (world.part(target).mover < 0)
        return;
    MoverState& mover = world.moverState(target);
    const bool once = world.part(target).object->path()->mode == PathMode::Once;
    if (action == WireAction::Reverse) {
        mover.backwards = !mover.backwards;
    } else if (action == WireAction::Start && once) {
        // A door that is held open closes again.
        mover.running = true;
        mover.backwards = !tripped;
    } else {
        mover.running = (action == WireAction::Start) == tripped;
    }
}

/// Does what the wire says, or takes it back if that can be done.
void act(World& world, const Wire& wire, bool tripped) {
    const int target = world.partNamed(wire.target);
    if (target == noPart)
        return;
    wakeMover(world, target);
    switch (wire.action) {
    case WireAction::Start:
    case WireAction::Pause:
    case WireAction::Reverse: steerMover(world, target, wire.action, tripped); break;
    case WireAction::MotorOn: setMotor(world, target, tripped); break;
    case WireAction::MotorOff: setMotor(world, target, !tripped); break;
    case WireAction::MotorToggle: setMotor(world, target, !world.has(target, Flag::MotorOn)); break;
    case WireAction::Break:
        if (tripped)
            breakJoint(world, target);
        break;
    case WireAction::Remove:
        if (tripped)
            removePart(world, target);
        break;
    default: break;
    }
}

/// Whether another zone that holds is tripped, and has a wire that does the same.
bool isHeldByAnother(const World& world, int holder, const Wire& wire) {
    return std::ranges::any_of(world.level().referrers(wire.target), [&](Handle handle) {
        const int other = world.partOf(handle);
        return other != noPart && other != holder && world.has(other, Flag::Pressed) && world.zone(other).hold &&
               std::ranges::any_of(world.zone(other).wires, [&](const Wire& same) {
                   return same.target == wire.target && same.action == wire.action;
               });
    });
}

/// Holders that do the same to one target act as one: from the first press to the last release.
void hold(World& world, int holder, const Wire& wire, bool tripped) {
    const bool flips = wire.action == WireAction::Reverse || wire.action == WireAction::MotorToggle;
    if ((tripped && !flips) || !isHeldByAnother(world, holder, wire))
        act(world, wire, tripped);
}

} // namespace

void fireWires(World& world, int zone) {
    for (const Wire& wire : world.zone(zone).wires)
        act(world, wire, true);
}

void checkTriggers(World& world) {
    for (const int index : world.table.triggers) {
        const Zone& zone = world.zone(index);
        const bool was = world.has(index, Flag::Pressed);
        // One that fires once stays down, unless it has something to take back.
        if (world.has(index, Flag::Spent) && !(was && zone.hold))
            continue;
        const bool is = world.present(index) && countCaught(world, index) >= zone.count;
        if (is == was)
            continue;
        world.set(index, Flag::Pressed, is);
        world.set(index, Flag::Spent, zone.once);
        world.note(is ? EventType::Trigger : EventType::Release, world.part(index).handle,
                   world.hitboxOf(index).position);
        if (zone.hold)
            for (const Wire& wire : zone.wires)
                hold(world, index, wire, is);
        else if (is)
            fireWires(world, index);
    }
}

} // namespace jw::inline sim
