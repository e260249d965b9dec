#include "game/sim/aspects.h"
#include "game/sim/player/ground.h"

#include <algorithm>

/// A shot is a point that flies level and is traced as a ray, so it passes through nothing at any speed.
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

void flyShot(World& world, ShotState& shot) {
    Sweep flight{shot.position, shot.position + shot.velocity * secondsPerTick, {2 * shotRadius, 2 * shotRadius}};
    wakeMoversIn(world, flight.bounds());
    ShotRay ray(world.built);
    if (b2DistanceSquared(toB2(flight.from), toB2(flight.to)) > 0)
        world.physics->RayCast(&ray, toB2(flight.from), toB2(flight.to));
    int enemy = noPart;
    for (const int index : world.table.enemies) {
        if (!world.present(index))
            continue;
        const auto share = firstOverlap(flight, {world.scratch.before[static_cast<std::size_t>(index)],
                                                 world.poseOf(index),
                                                 {},
                                                 actorHitbox(*world.part(index).object)});
        if (share && *share < ray.share) {
            ray.share = *share;
            enemy = index;
        }
    }
    shot.position = flight.to = lerp(flight.from, flight.to, ray.share);
    world.scratch.shots.push_back(flight);
    shot.ticksLeft = enemy != noPart || ray.struck ? 0 : shot.ticksLeft - 1;
    if (enemy != noPart) {
        world.note(EventType::Hit, world.part(enemy).handle, shot.position);
        if (const Enemy* struck = world.part(enemy).object->as<Enemy>(); struck && struck->shootable)
            defeatEnemy(world, enemy);
    } else if (ray.struck) {
        world.note(EventType::Hit, world.built.sourceOf(ray.struck)->object, shot.position);
        ray.struck->GetBody()->ApplyLinearImpulse(toB2(shot.velocity * world.hero.feel.shotMass), toB2(shot.position),
                                                  true);
    }
}

} // namespace

void flyShots(World& world, Buttons buttons) {
    world.scratch.shots.clear();
    int& reload = world.state.hero.reloadTicks;
    reload = std::max(reload - 1, 0);
    if (buttons.has(Button::Fire) && reload == 0 && world.heroAlive() && world.hero.feel.shoots)
        fireShot(world);
    for (ShotState& shot : world.state.shots)
        if (shot.ticksLeft > 0)
            flyShot(world, shot);
}

} // namespace jw::inline sim
