#include "game/sim/aspects.h"

#include <algorithm>

/// Zones and bodies that wires switch on and off.
namespace jw::inline sim {
namespace {

/// Deeper than two things that rest against each other.
bool cutsInto(const b2Fixture& fixture, int child, const b2FixtureProxy& other) {
    b2DistanceInput input;
    input.proxyA.Set(fixture.GetShape(), child);
    input.proxyB.Set(other.fixture->GetShape(), other.childIndex);
    input.transformA = fixture.GetBody()->GetTransform();
    input.transformB = other.fixture->GetBody()->GetTransform();
    input.useRadii = false;
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance < std::max(input.proxyA.m_radius + input.proxyB.m_radius - 4 * b2_linearSlop, 1e-4F);
}

/// Whether it would come on round the player or, unless it can give way itself, round something loose.
bool wouldTrap(World& world, b2Body& body) {
    bool traps = false;
    forEachProxyNear(*world.physics, body, [&](b2Fixture& fixture, int child, const b2FixtureProxy& other) {
        const b2Body* caught = other.fixture->GetBody();
        const FixtureSource* source = world.built.sourceOf(&fixture);
        traps =
            traps || ((caught == world.hero.body || (isDynamic(*caught) && !isDynamic(body))) && source &&
                      !source->shape->oneWay && !fixture.IsSensor() && !other.fixture->IsSensor() &&
                      world.b2ContactFilter::ShouldCollide(&fixture, other.fixture) && cutsInto(fixture, child, other));
    });
    return traps;
}

/// Returns whether there is nothing more to wait for.
bool tryToComeOn(World& world, int index) {
    if (world.has(index, Flag::Gone))
        return true;
    if (world.scratch.moment == Moment::Play && wouldTrap(world, *world.part(index).body))
        return false;
    world.set(index, Flag::Off, false);
    if (!world.has(index, Flag::Crumbled))
        switchOnBody(world, index);
    return true;
}

} // namespace

bool startsOff(const Part& part) {
    if (const Zone* zone = part.object->as<Zone>())
        return !zone->enabled;
    return part.body && part.switched && !part.object->as<Body>()->enabled;
}

void switchPart(World& world, int index, bool on) {
    if (world.has(index, Flag::Gone))
        return;
    std::vector<int>& waiting = world.state.waitingBodies;
    std::erase(waiting, index);
    if (world.has(index, Flag::Off) != on)
        return;
    if (!world.part(index).body) {
        world.set(index, Flag::Off, !on);
    } else if (!on) {
        world.set(index, Flag::Off);
        switchOffBody(world, index);
    } else if (!tryToComeOn(world, index)) {
        waiting.push_back(index);
    }
}

void switchOnWaitingBodies(World& world) {
    std::vector<int>& waiting = world.state.waitingBodies;
    std::size_t kept = 0;
    for (const int index : waiting)
        if (!tryToComeOn(world, index))
            waiting[kept++] = index;
    waiting.resize(kept);
}

} // namespace jw::inline sim
