#include "game/level/limits.h"
#include "game/sim/aspects.h"
#include "game/sim/player/controller.h"

#include <algorithm>
#include <new>
#include <utility>

namespace jw::inline sim {
namespace {

/// In Box2D's own memory, so that a copy of that memory is a copy of the whole world.
b2World* allocatePhysics() { return new (b2Alloc(sizeof(b2World))) b2World({0, 0}); }

Vec2 withinLimits(Vec2 point) {
    const auto limited = [](double value) {
        return std::isnan(value) ? 0 : std::clamp(value, -limits::coordinate, limits::coordinate);
    };
    return {limited(point.x), limited(point.y)};
}

std::optional<Vec2> playerStart(const Level& level, std::optional<Vec2> start) {
    if (level.player() == Handle::None)
        return std::nullopt;
    return withinLimits(start.value_or(level[level.player()].position));
}

void hearImpact(World& world, const b2Contact& contact) {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const b2Vec2 at = manifold.points[0];
    const b2Vec2 closing = contact.GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(at) -
                           contact.GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(at);
    world.scratch.impacts.push_back({fromB2(at), b2Dot(closing, manifold.normal)});
}

void noticeSpringboard(World& world, b2Contact& contact) {
    for (const bool boardIsA : {true, false}) {
        const FixtureSource* board = world.built.sourceOf(boardIsA ? contact.GetFixtureA() : contact.GetFixtureB());
        b2Body* body = (boardIsA ? contact.GetFixtureB() : contact.GetFixtureA())->GetBody();
        if (!board || !(board->shape->springboard > 0) || !isDynamic(*body))
            continue;
        b2WorldManifold manifold;
        contact.GetWorldManifold(&manifold);
        if (const b2Vec2 normal = boardIsA ? manifold.normal : -manifold.normal; normal.y > 0.6F)
            world.scratch.bounces.push_back({body, board->shape->springboard});
    }
}

} // namespace

void World::PhysicsDeleter::operator()(b2World* physics) const {
    physics->~b2World();
    b2Free(physics);
}

World::World(const Blueprint& source, const SimulationOptions& options, Interrupt& interrupt, bool withPlayer)
    : blueprint(source), physics(allocatePhysics()), built(source, *physics, KeepApart::Needed, interrupt),
      table(partTableOf(built, blueprint, playerStart(level(), options.start), interrupt)),
      hero(withPlayer ? makeHero(level(), playerStart(level(), options.start), *physics) : Hero{}) {
    if (interrupt.happened())
        return;
    physics->SetContactListener(this);
    physics->SetContactFilter(this);
    physics->SetAutoClearForces(!table.pushed.empty() || !table.winds.empty());
    state.flags.resize((table.parts.size() + 63) / 64 * flagCount);
    scratch.before.resize(table.parts.size());
    for (const int joint : table.joints)
        state.joints.push_back(built.joint(part(joint).own));
    for (const Mover& mover : table.movers)
        state.activeMovers.push_back(part(mover.part).mover);
    state.movers.resize(table.movers.size());
    state.walkers.resize(table.walkers.size());
    state.turrets.resize(table.turrets.size());
    state.gates.resize(table.gates.size());
    state.spawners.resize(table.wiring.spawners.size());
    state.holders.resize(static_cast<std::size_t>(table.wiring.holds));
    state.fades.resize(static_cast<std::size_t>(table.wiring.fades));
    for (int index = 0; index < std::ssize(table.parts); ++index)
        startPart(*this, index);
    arrive(*this, options.arrival, !options.start);
}

void startPart(World& world, int index) {
    const Part& part = world.part(index);
    const Object& object = *part.object;
    world.set(index, Flag::Off, startsOff(part));
    if (part.mover >= 0)
        startMover(world, index);
    else if (const Joint* joint = object.as<Joint>())
        world.set(index, Flag::MotorOn, joint->motor);
    else if (const Walker* walker = object.as<Walker>())
        world.walkerState(index) = {.position = object.position, .facesLeft = walker->facesLeft};
    else if (object.kind() == Kind::Turret)
        world.turretState(index) = turretAtStart(object);
    else if (object.kind() == Kind::Logic)
        resetGate(world, index);
}

void World::tick(const Input& input) {
    scratch.events.clear();
    scratch.impacts.clear();
    scratch.bounces.clear();
    scratch.touched.clear();
    scratch.gatesTouched.clear();
    scratch.heroBefore = state.hero.position;
    for (const int rider : table.riders)
        scratch.before[static_cast<std::size_t>(part(rider).carrier)] = poseOf(part(rider).carrier);
    ++state.tick;
    const Buttons buttons = isOver() ? Buttons{} : input.buttons;

    driveMovers(*this);
    driveMachines(*this, buttons);
    blowOnBodies(*this);
    followMouse(*this, input.drag ? std::optional(withinLimits(*input.drag)) : std::nullopt);
    const std::optional<HeroMove> move = heroAlive() ? std::optional(steerHero(*this, buttons)) : std::nullopt;

    physics->Step(tickSeconds, level().settings().velocityIterations, level().settings().positionIterations);
    finishMoversStep(*this);

    if (move)
        dropStrut(*this, *move);
    if (removeWreckage(*this)) {
        placeHero(*this, scratch.heroBefore);
        killHero(*this, Handle::None);
    } else if (move) {
        finishHeroMove(*this, *move);
    }
    throwFromSpringboards(*this);
    checkMachines(*this);
    unlockGates(*this);
    moveWalkers(*this);
    flyShots(*this, buttons);
    reachForLever(*this, buttons);
    checkTriggers(*this);
    crumbleBodies(*this);
    applyRules(*this);
    runTurrets(*this);
    runWires(*this);
    letMoversLieDormant(*this);
    state.held = buttons;
    if (std::exchange(scratch.reachedCheckpoint, false))
        saveRoom(*this);
}

void World::PreSolve(b2Contact* contact, const b2Manifold* previous) {
    if (contact->GetFixtureA()->GetBody() == hero.body || contact->GetFixtureB()->GetBody() == hero.body) {
        contact->SetEnabled(!isInnerFace(*contact) && !isSteppedOver(*this, *contact));
    } else {
        built.preSolve(*contact);
        if (table.hasSpringboards && contact->IsEnabled())
            noticeSpringboard(*this, *contact);
    }
    if (table.hearsImpacts && previous->pointCount == 0 && contact->IsEnabled())
        hearImpact(*this, *contact);
}

bool World::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    for (const b2Fixture* fixture : {a, b})
        if (const int dormant = dormantPartOf(*this, *fixture->GetBody()); dormant != noPart) {
            scratch.roused.push_back(dormant);
            return false;
        }
    // For the player, a one-way shape is only ever ground.
    if (a->GetBody() == hero.body || b->GetBody() == hero.body)
        if (const FixtureSource* other = built.sourceOf(a->GetBody() == hero.body ? b : a);
            other && other->shape->oneWay)
            return false;
    return b2ContactFilter::ShouldCollide(a, b);
}

Pose World::poseOf(int index) const {
    const Part& it = part(index);
    if (has(index, Flag::Dormant))
        return {fromB2(toB2(moverNow(*this, index).position)), toDegrees(it.body->GetAngle())};
    if (it.body)
        return built.pose(it.own);
    if (it.mover >= 0)
        return {moverState(index).position, it.object->angle};
    switch (it.object->kind()) {
    case Kind::Zone: return hitboxOf(index).toWorld(Pose{-zone(index).hitboxOffset, 0});
    case Kind::Walker: return {walkerState(index).position, 0};
    case Kind::Turret: return {it.object->position, state.turrets[slotOf(index)].angle};
    default: return it.object->pose();
    }
}

Pose World::hitboxOf(int index) const {
    const Part& it = part(index);
    return it.carrier == noPart ? it.hitbox : poseOf(it.carrier).toWorld(it.hitbox);
}

bool World::standsIn(int index) const {
    const Vec2 at = state.hero.position;
    return firstOverlap({at, at, hero.feel.size}, hitboxOf(index), zone(index).hitboxSize()).has_value();
}

void World::noteTouch(const b2Fixture& fixture) {
    const FixtureSource* source = built.sourceOf(&fixture);
    if (!source)
        return;
    scratch.touched.push_back(source->object);
    if (const int index = partOf(BuiltLevel::ownerOf(fixture.GetBody()));
        index != noPart && isLockedGate(*part(index).object))
        scratch.gatesTouched.push_back(index);
}

std::optional<double> World::meetsZone(const Sweep& box, int index) const {
    const Part& it = part(index);
    if (it.carrier == noPart)
        return firstOverlap(box, it.hitbox, zone(index).hitboxSize());
    return firstOverlap(box, {scratch.before[static_cast<std::size_t>(it.carrier)], poseOf(it.carrier), it.hitbox,
                              zone(index).hitboxSize()});
}

} // namespace jw::inline sim
