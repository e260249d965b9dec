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
    if (by(Tripper::Player, Tripper::PlayerOrCrate) && world.heroAlive() && world.isArmed(index) &&
        world.meetsZone(world.heroSweep(), index))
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

} // namespace

void tripSwitch(World& world, int index, bool pressed) {
    world.set(index, Flag::Pressed, pressed);
    world.set(index, Flag::Spent, world.zone(index).once);
    world.note(pressed ? EventType::Trigger : EventType::Release, world.part(index).handle,
               world.hitboxOf(index).position);
    sendWires(world, index, pressed);
}

void checkTriggers(World& world) {
    for (const int index : world.table.triggers) {
        const Zone& zone = world.zone(index);
        const bool was = world.has(index, Flag::Pressed);
        // One that fires once stays down, unless it has something to take back.
        if (world.has(index, Flag::Spent) && !(was && zone.hold))
            continue;
        const bool is = world.present(index) && countCaught(world, index) >= zone.count;
        if (is != was)
            tripSwitch(world, index, is);
    }
}

} // namespace jw::inline sim
