#include "game/base/elementary.h"
#include "game/sim/aspects.h"
#include "game/sim/player/shot_ray.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

/// With this many in the air, turrets hold their fire.
constexpr std::size_t mostTurretShots = 1000;

int turretPeriod(const Turret& turret) { return std::max(toTicks(turret.interval), 1); }

/// Returns whether it has something to fire at.
bool takeAim(const World& world, const Object& object, TurretState& state) {
    const Turret& turret = *object.as<Turret>();
    if (!turret.aims)
        return true;
    const Vec2 way = world.state.hero.position - object.position;
    if (!world.heroInPlay() || length(way) > turret.range)
        return false;
    const double turn = toDegrees(arcTangent(way.y, way.x)) - state.angle;
    state.angle += turn - 360 * std::round(turn / 360);
    return true;
}

void runTurret(World& world, int index) {
    const Part& part = world.part(index);
    const Turret& turret = *part.object->as<Turret>();
    TurretState& state = world.turretState(index);
    if (!state.running || !world.present(index))
        return;
    const bool sees = takeAim(world, *part.object, state);
    if (++state.clock < turretPeriod(turret))
        return;
    state.clock = 0;
    std::vector<TurretShotState>& shots = world.state.turretShots;
    if (!sees || shots.size() >= mostTurretShots)
        return;
    const Vec2 muzzle = lineOfFire(world, index).from;
    world.state.turretShotsFired = world.state.turretShotsFired % (endless / 2) + 1;
    shots.push_back({muzzle, rotated({turret.shotSpeed, 0}, state.angle),
                     std::max(toTicks(turret.range / turret.shotSpeed), 1), -world.state.turretShotsFired, index});
    world.note(EventType::TurretShot, part.handle, muzzle);
}

/// Returns whether it flies on.
bool flyTurretShot(World& world, TurretShotState& shot) {
    const Sweep flight{shot.position, shot.position + shot.velocity * secondsPerTick, turretShotSize};
    const RayHit wall = castShot(world, flight);
    shot.position = flight.to;
    if (world.heroInPlay() && world.state.hero.mercyTicks == 0) {
        const Sweep hero = world.heroSweep();
        if (const auto share = firstOverlap(flight, {{hero.from, 0}, {hero.to, 0}, {}, hero.size});
            share && *share <= wall.share) {
            hurtHero(world, world.part(shot.turret).handle, shot.velocity.x);
            return false;
        }
    }
    return !wall.fixture && --shot.ticksLeft > 0;
}

} // namespace

TurretState turretAtStart(const Object& object) {
    const Turret& turret = *object.as<Turret>();
    return {object.angle, std::min(toTicks(turret.phase * turret.interval), turretPeriod(turret) - 1), !turret.paused};
}

Sweep lineOfFire(const World& world, int index) {
    const Turret& turret = *world.part(index).object->as<Turret>();
    const Pose pose = world.poseOf(index);
    return {pose.toWorld(Vec2{turret.size.x / 2, 0}), pose.toWorld(Vec2{turret.size.x / 2 + turret.range, 0}),
            turretShotSize};
}

void runTurrets(World& world) {
    std::vector<TurretShotState>& shots = world.state.turretShots;
    std::size_t kept = 0;
    for (TurretShotState& shot : shots)
        if (flyTurretShot(world, shot))
            shots[kept++] = shot;
    shots.resize(kept);
    for (const int index : world.table.turrets)
        runTurret(world, index);
}

} // namespace jw::inline sim
