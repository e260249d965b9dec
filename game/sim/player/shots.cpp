#include "game/sim/aspects.h"
#include "game/sim/player/ground.h"
#include "game/sim/player/shot_ray.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

constexpr int shotLifeTicks = 60;
constexpr int shotReloadTicks = 15;

struct ShotRay final : b2RayCastCallback {
    explicit ShotRay(const BuiltLevel& level) : built(level) {}
    float ReportFixture(b2Fixture* fixture, const b2Vec2&, const b2Vec2&, float fraction) override {
        const FixtureSource* source = built.sourceOf(fixture);
        if (!source || source->shape->oneWay || !stopsHero(*fixture))
            return -1;
        // The ray is not cut short, and a tie goes by creation: the order of reports depends on the whole world.
        if (!struck || fraction < share || (fraction == share && source < built.sourceOf(struck))) {
            struck = fixture;
            share = fraction;
        }
        return 1;
    }

    const BuiltLevel& built;
    b2Fixture* struck = nullptr;
    double share = 1;
};

void fireShot(World& world) {
    SimState& state = world.state;
    state.hero.reloadTicks = shotReloadTicks;
    const Vec2 velocity{(state.hero.facesLeft ? -1 : 1) * world.hero.feel.shotSpeed, 0};
    state.shots[static_cast<std::size_t>(state.shotsFired) % state.shots.size()] = {state.hero.position, velocity,
                                                                                    shotLifeTicks, state.shotsFired};
    ++state.shotsFired;
    world.note(EventType::Shot, Handle::None, state.hero.position);
}

/// The nearest foe or lever on the way, if that comes before `share`, which it then lowers.
int firstTarget(const World& world, const Sweep& flight, double& share) {
    int first = noPart;
    const auto offer = [&](int index, std::optional<double> met) {
        if (met && *met < share && world.present(index)) {
            share = *met;
            first = index;
        }
    };
    for (const int index : world.table.enemies)
        offer(index, meetsEnemy(world, flight, index));
    for (const int index : world.table.turrets)
        offer(index, firstOverlap(flight, world.part(index).object->pose(), *world.part(index).object->size()));
    // Whoever stands at a lever shoots past it.
    for (const int index : world.table.levers)
        if (const auto met = world.meetsZone(flight, index); met > 0.0 && !world.has(index, Flag::Spent))
            offer(index, met);
    return first;
}

bool isShootable(const Object& foe) {
    if (const Walker* walker = foe.as<Walker>())
        return walker->shootable;
    if (const Turret* turret = foe.as<Turret>())
        return turret->shootable;
    return foe.as<Enemy>() && foe.as<Enemy>()->shootable;
}

void flyShot(World& world, ShotState& shot) {
    Sweep flight{shot.position, shot.position + shot.velocity * secondsPerTick, {2 * shotRadius, 2 * shotRadius}};
    RayHit hit = castShot(world, flight);
    const int target = firstTarget(world, flight, hit.share);
    shot.position = flight.to = lerp(flight.from, flight.to, hit.share);
    world.scratch.shots.push_back(flight);
    --shot.ticksLeft;
    if (target == noPart && !hit.fixture)
        return;
    shot.ticksLeft = 0;
    const Handle struck = target != noPart ? world.part(target).handle : world.built.sourceOf(hit.fixture)->object;
    world.note(EventType::Hit, struck, shot.position);
    world.scratch.touched.push_back(struck);
    if (target == noPart)
        hit.fixture->GetBody()->ApplyLinearImpulse(toB2(shot.velocity * world.hero.feel.shotMass), toB2(shot.position),
                                                   true);
    else if (world.part(target).object->kind() == Kind::Zone)
        pullLever(world, target);
    else if (isShootable(*world.part(target).object))
        defeatEnemy(world, target);
}

} // namespace

RayHit castShot(World& world, const Sweep& flight) {
    wakeMoversIn(world, flight.bounds());
    ShotRay ray(world.built);
    if (b2DistanceSquared(toB2(flight.from), toB2(flight.to)) > 0)
        world.physics->RayCast(&ray, toB2(flight.from), toB2(flight.to));
    return {ray.struck, ray.share};
}

void flyShots(World& world, Buttons buttons) {
    world.scratch.shots.clear();
    int& reload = world.state.hero.reloadTicks;
    reload = std::max(reload - 1, 0);
    if (buttons.has(Button::Fire) && reload == 0 && world.heroAlive() &&
        (world.hero.feel.shoots || world.state.abilities.has(Ability::Shot)))
        fireShot(world);
    for (ShotState& shot : world.state.shots)
        if (shot.ticksLeft > 0)
            flyShot(world, shot);
}

} // namespace jw::inline sim
