#include "game/sim/aspects.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

void chaseHero(World& world, MoverState& mover, double speed) {
    const Vec2 toHero = world.state.hero.position - mover.position;
    const double stride = speed * secondsPerTick;
    if (world.heroAlive() && length(toHero) > stride)
        mover.position += toHero * (stride / length(toHero));
}

void steerPlatform(b2Body& body, const Pose& target) {
    body.SetLinearVelocity(toFloat(ticksPerSecond) * (toB2(target.position) - body.GetPosition()));
    body.SetAngularVelocity(toFloat(ticksPerSecond) * (toB2Angle(target.angle) - body.GetAngle()));
}

/// Whether the player, or anything loose, is where a crumbled body would grow back.
bool isInTheWay(const World& world, b2Body& body) {
    bool blocked = false;
    forEachProxyNear(*world.physics, body, [&](const b2Fixture& fixture, int child, const b2FixtureProxy& it) {
        const b2Body& other = *it.fixture->GetBody();
        blocked =
            blocked || (isDynamic(other) && b2TestOverlap(fixture.GetShape(), child, it.fixture->GetShape(),
                                                          it.childIndex, body.GetTransform(), other.GetTransform()));
    });
    return blocked;
}

/// Returns whether there is nothing more to wait for.
bool advanceCrumble(World& world, CrumbleState& crumble) {
    const Part& part = world.part(crumble.part);
    const Body& body = *part.object->as<Body>();
    if (world.has(crumble.part, Flag::Gone))
        return true;
    if (++crumble.ticks <= toTicks(body.crumble))
        return false;
    if (!world.has(crumble.part, Flag::Crumbled)) {
        world.note(EventType::Crumble, part.handle, world.poseOf(crumble.part).position);
        if (!(body.regrow > 0)) {
            removePart(world, crumble.part);
            return true;
        }
        world.set(crumble.part, Flag::Crumbled);
        switchOffBody(world, crumble.part);
    }
    if (crumble.ticks <= toTicks(body.crumble) + toTicks(body.regrow) || isInTheWay(world, *part.body))
        return false;
    world.set(crumble.part, Flag::Crumbled, false);
    if (!world.has(crumble.part, Flag::Off))
        switchOnBody(world, crumble.part);
    return true;
}

} // namespace

void startMover(World& world, int part) {
    const Object& object = *world.part(part).object;
    world.moverState(part) = {.position = moverPose(object, 0).position, .running = !object.path()->paused};
    if (const Snake* snake = object.as<Snake>()) {
        const std::size_t end =
            world.table.movers[static_cast<std::size_t>(world.part(part).mover)].trail + trailLength(*snake);
        world.state.trails.resize(std::max(world.state.trails.size(), end));
        layOutSnake(world, part);
    }
}

void finishPath(World& world, int index) {
    const Part& part = world.part(index);
    const Mover& mover = world.table.movers[static_cast<std::size_t>(part.mover)];
    MoverState& state = world.moverState(index);
    if (!state.running)
        return;
    state.clock = state.backwards ? mover.firstClock : mover.lastClock;
    followPath(state, mover, *part.object, 0);
    if (part.body)
        part.body->SetTransform(toB2(state.position), part.body->GetAngle());
}

void followPath(MoverState& state, const Mover& mover, const Object& object, int ticks) {
    if (!state.running)
        return;
    const int step = state.backwards ? -ticks : ticks;
    state.age += step;
    state.clock = std::clamp(state.clock + step, mover.firstClock, mover.lastClock);
    state.position = object.position + mover.route.offsetAt(state.clock * secondsPerTick);
    if (const Body* body = object.as<Body>())
        state.position += body->velocity * (state.age * secondsPerTick);
}

void driveMovers(World& world) {
    for (const int index : world.state.activeMovers) {
        const Mover& mover = world.table.movers[static_cast<std::size_t>(index)];
        MoverState& state = world.state.movers[static_cast<std::size_t>(index)];
        const Part& part = world.part(mover.part);
        const Object& object = *part.object;
        const Body* body = object.as<Body>();
        const Snake* snake = object.as<Snake>();
        if (world.has(mover.part, Flag::Gone) || (body && !body->enabled && !part.switched))
            continue;
        const Vec2 before = state.position;
        if (!body)
            world.scratch.before[static_cast<std::size_t>(mover.part)] = {before, object.angle};
        if (state.running && snake && snake->chases)
            chaseHero(world, state, snake->path.speed);
        else
            followPath(state, mover, object, 1);
        state.velocity = (state.position - before) * ticksPerSecond;
        if (snake)
            extendTrail(world, mover.part);
        if (!body)
            continue;
        const Pose target{state.position, object.angle + body->spin * (state.age * secondsPerTick)};
        if (part.body->IsEnabled())
            steerPlatform(*part.body, target);
        else
            part.body->SetTransform(toB2(target.position), toB2Angle(target.angle));
    }
}

bool headsRight(const World& world, int part) {
    const MoverState& state = world.moverState(part);
    const Route& route = world.table.movers[static_cast<std::size_t>(world.part(part).mover)].route;
    const double now = route.offsetAt(state.clock * secondsPerTick).x;
    const double next = route.offsetAt((state.clock + (state.backwards ? -1 : 1)) * secondsPerTick).x;
    if (next != now)
        return next > now;
    const Path& path = *world.part(part).object->path();
    if (path.mode == PathMode::Once)
        return (state.backwards ? -path.travel.x : path.travel.x) > 0;
    return now < (path.mode == PathMode::Swing ? 0 : path.travel.x / 2);
}

void treadOn(World& world, const b2Body& body) {
    const int part = world.partOf(BuiltLevel::ownerOf(&body));
    if (part == noPart || !(world.part(part).object->as<Body>()->crumble > 0))
        return;
    std::vector<CrumbleState>& crumbles = world.state.crumbles;
    if (std::none_of(crumbles.begin(), crumbles.end(), [&](const CrumbleState& it) { return it.part == part; }))
        crumbles.push_back({part, 0});
}

void crumbleBodies(World& world) {
    std::vector<CrumbleState>& crumbles = world.state.crumbles;
    std::size_t kept = 0;
    for (CrumbleState& crumble : crumbles)
        if (!advanceCrumble(world, crumble))
            crumbles[kept++] = crumble;
    crumbles.resize(kept);
}

} // namespace jw::inline sim
