#include "game/sim/aspects.h"

#include <algorithm>

namespace jw {
namespace {

void chaseHero(Stage& stage, MoverState& mover, double speed) {
    const Vec2 toHero = stage.state.hero.position - mover.position;
    const double stride = speed * secondsPerTick;
    if (stage.heroAlive() && length(toHero) > stride)
        mover.position += toHero * (stride / length(toHero));
}

void steerPlatform(b2Body& body, const Pose& target) {
    body.SetLinearVelocity(toFloat(ticksPerSecond) * (toB2(target.position) - body.GetPosition()));
    body.SetAngularVelocity(toFloat(ticksPerSecond) * (toB2Angle(target.angle) - body.GetAngle()));
}

/// Whether the player, or anything loose, is where a crumbled body would grow back.
bool isInTheWay(const Stage& stage, const b2Body& body) {
    bool blocked = false;
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
            b2AABB box;
            fixture->GetShape()->ComputeAABB(&box, body.GetTransform(), child);
            forEachProxy(*stage.world, fromB2(box), [&](const b2FixtureProxy& it) {
                const b2Body& other = *it.fixture->GetBody();
                blocked = blocked ||
                          (isDynamic(other) && b2TestOverlap(fixture->GetShape(), child, it.fixture->GetShape(),
                                                             it.childIndex, body.GetTransform(), other.GetTransform()));
            });
        }
    return blocked;
}

/// Returns whether there is nothing more to wait for.
bool advanceCrumble(Stage& stage, CrumbleState& crumble) {
    const Part& part = stage.part(crumble.part);
    const Body& body = *part.object->as<Body>();
    if (stage.has(crumble.part, Flag::Gone))
        return true;
    if (++crumble.ticks <= toTicks(body.crumble))
        return false;
    if (!stage.has(crumble.part, Flag::Crumbled)) {
        stage.note(EventType::Crumble, part.handle, stage.poseOf(crumble.part).position);
        if (!(body.regrow > 0)) {
            removePart(stage, crumble.part);
            return true;
        }
        stage.set(crumble.part, Flag::Crumbled);
        switchOffBody(stage, crumble.part);
    }
    if (crumble.ticks <= toTicks(body.crumble) + toTicks(body.regrow) || isInTheWay(stage, *part.body))
        return false;
    stage.set(crumble.part, Flag::Crumbled, false);
    part.body->SetEnabled(true);
    part.body->SetAwake(true);
    if (isDynamic(*part.body))
        wakeMoversNear(stage, *part.body);
    return true;
}

} // namespace

void startMovers(Stage& stage) {
    for (const Mover& mover : stage.cast.movers) {
        const Object& object = *stage.part(mover.part).object;
        stage.state.activeMovers.push_back(stage.part(mover.part).mover);
        stage.state.movers.push_back({.position = moverPose(object, 0).position, .running = !object.path()->paused});
        if (const Snake* snake = object.as<Snake>()) {
            stage.state.trails.resize(mover.trail + trailLength(*snake));
            layOutSnake(stage, mover.part);
        }
    }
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

void driveMovers(Stage& stage) {
    for (const int index : stage.state.activeMovers) {
        const Mover& mover = stage.cast.movers[static_cast<std::size_t>(index)];
        MoverState& state = stage.state.movers[static_cast<std::size_t>(index)];
        const Part& part = stage.part(mover.part);
        const Object& object = *part.object;
        const Body* body = object.as<Body>();
        const Snake* snake = object.as<Snake>();
        if (stage.has(mover.part, Flag::Gone) || (body && !body->enabled))
            continue;
        const Vec2 before = state.position;
        if (!body)
            stage.scratch.before[static_cast<std::size_t>(mover.part)] = {before, object.angle};
        if (state.running && snake && snake->chases)
            chaseHero(stage, state, snake->path.speed);
        else
            followPath(state, mover, object, 1);
        state.velocity = (state.position - before) * ticksPerSecond;
        if (snake)
            extendTrail(stage, mover.part);
        if (!body)
            continue;
        const Pose target{state.position, object.angle + body->spin * (state.age * secondsPerTick)};
        if (part.body->IsEnabled())
            steerPlatform(*part.body, target);
        else
            part.body->SetTransform(toB2(target.position), toB2Angle(target.angle));
    }
}

bool headsRight(const Stage& stage, int part) {
    const MoverState& state = stage.moverState(part);
    const Route& route = stage.cast.movers[static_cast<std::size_t>(stage.part(part).mover)].route;
    const double now = route.offsetAt(state.clock * secondsPerTick).x;
    const double next = route.offsetAt((state.clock + (state.backwards ? -1 : 1)) * secondsPerTick).x;
    if (next != now)
        return next > now;
    const Path& path = *stage.part(part).object->path();
    if (path.mode == PathMode::Once)
        return (state.backwards ? -path.travel.x : path.travel.x) > 0;
    return now < (path.mode == PathMode::Swing ? 0 : path.travel.x / 2);
}

void treadOn(Stage& stage, Handle body) {
    const int part = stage.partOf(body);
    if (part == noPart || !(stage.part(part).object->as<Body>()->crumble > 0))
        return;
    std::vector<CrumbleState>& crumbles = stage.state.crumbles;
    if (std::none_of(crumbles.begin(), crumbles.end(), [&](const CrumbleState& it) { return it.part == part; }))
        crumbles.push_back({part, 0});
}

void crumbleBodies(Stage& stage) {
    std::vector<CrumbleState>& crumbles = stage.state.crumbles;
    std::size_t kept = 0;
    for (CrumbleState& crumble : crumbles)
        if (!advanceCrumble(stage, crumble))
            crumbles[kept++] = crumble;
    crumbles.resize(kept);
}

} // namespace jw
