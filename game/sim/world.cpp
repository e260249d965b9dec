#include "game/level/limits.h"
#include "game/sim/aspects.h"
#include "game/sim/player/controller.h"

#include <algorithm>
#include <new>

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

World::World(const Blueprint& source, std::optional<Vec2> start, Interrupt& interrupt, bool withPlayer)
    : blueprint(source), physics(allocatePhysics()), built(source, *physics, KeepApart::Needed, interrupt),
      table(partTableOf(built, source.order(), playerStart(level(), start), interrupt)),
      hero(withPlayer ? makeHero(level(), playerStart(level(), start), *physics) : Hero{}) {
    if (interrupt.happened())
        return;
    physics->SetContactListener(this);
    physics->SetContactFilter(this);
    physics->SetAutoClearForces(!table.pushed.empty() || !table.winds.empty());
    state.flags.resize((table.parts.size() + 63) / 64 * flagCount);
    scratch.before.resize(table.parts.size());
    for (const int joint : table.joints)
        set(joint, Flag::MotorOn, part(joint).object->as<Joint>()->motor);
    startMovers(*this);
    if (hero.body)
        placeHero(*this, hero.start);
}

void World::tick(const Input& input) {
    scratch.events.clear();
    scratch.impacts.clear();
    scratch.bounces.clear();
    scratch.heroBefore = state.hero.position;
    for (const int rider : table.riders)
        scratch.before[static_cast<std::size_t>(part(rider).carrier)] = poseOf(part(rider).carrier);
    ++state.tick;
    const Buttons buttons = state.wonTick == 0 ? input.buttons : Buttons{};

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
    flyShots(*this, buttons);
    checkTriggers(*this);
    crumbleBodies(*this);
    applyRules(*this);
    letMoversLieDormant(*this);
    state.held = buttons;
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
    return it.body ? built.pose(it.handle) : Pose{moverState(index).position, it.object->angle};
}

Pose World::hitboxOf(int index) const {
    const Part& it = part(index);
    return it.carrier == noPart ? it.hitbox : poseOf(it.carrier).toWorld(it.hitbox);
}

std::optional<double> World::meetsZone(const Sweep& box, int index) const {
    const Part& it = part(index);
    if (it.carrier == noPart)
        return firstOverlap(box, it.hitbox, zone(index).hitboxSize());
    return firstOverlap(box, {scratch.before[static_cast<std::size_t>(it.carrier)], poseOf(it.carrier), it.hitbox,
                              zone(index).hitboxSize()});
}

} // namespace jw::inline sim
