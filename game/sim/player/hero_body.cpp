#include "game/sim/aspects.h"
#include "game/sim/player/controller.h"
#include "game/sim/player/ground.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

constexpr double skin = 0.015; ///< The gap that Box2D keeps between resting polygons.
constexpr float strutLength = 16;

Vec2 feetOf(const World& world) { return world.state.hero.position - Vec2{0, world.hero.feel.size.y / 2}; }

void moveHeroTo(World& world, Vec2 position) {
    world.hero.body->SetTransform(toB2(position), 0);
    world.state.hero.position = fromB2(world.hero.body->GetPosition());
}

void standOn(World& world, const Footing& footing) {
    world.state.hero.footing = footing;
    if (const double rise = footing.height - feetOf(world).y; std::abs(rise) > 1e-4)
        moveHeroTo(world, world.state.hero.position + Vec2{0, rise});
}

/// An upright rod that can only push. Through it the ground feels the player's inertia as well as its weight.
b2Joint* makeStrut(World& world, const Footing& ground, double gap) {
    b2Body& body = *ground.fixture->GetBody();
    const b2Vec2 foot = toB2(ground.point - pointVelocity(body, ground.point) * secondsPerTick);
    b2DistanceJointDef definition;
    definition.Initialize(&body, world.hero.body, foot, foot + b2Vec2(0, strutLength));
    definition.minLength = strutLength - toFloat(std::clamp(gap, 0.0, strutLength / 2.0));
    definition.maxLength = b2_maxFloat;
    definition.collideConnected = true;
    // Box2D cannot move a joint's anchors, so the strut is made anew each tick, and its load is handed on.
    auto* strut = static_cast<b2DistanceJoint*>(world.physics->CreateJoint(&definition));
    strut->SetLowerImpulse(toFloat(world.state.hero.load));
    body.SetAwake(true);
    return strut;
}

struct HeroTouch {
    Vec2 normal; ///< Towards the player.
    double depth;
    const b2Fixture* fixture;
};

/// Visits what touches the player where everything now is; the contacts' own manifolds are from before the step.
template <class Visit> void forEachTouch(const World& world, const Visit& visit) {
    for (b2ContactEdge* edge = world.hero.body->GetContactList(); edge; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        const b2Fixture& a = *contact.GetFixtureA();
        const b2Fixture& b = *contact.GetFixtureB();
        if (!contact.IsTouching() || !contact.IsEnabled() || a.IsSensor() || b.IsSensor())
            continue;
        b2Manifold local;
        contact.Evaluate(&local, a.GetBody()->GetTransform(), b.GetBody()->GetTransform());
        if (local.pointCount == 0)
            continue;
        b2WorldManifold manifold;
        manifold.Initialize(&local, a.GetBody()->GetTransform(), a.GetShape()->m_radius, b.GetBody()->GetTransform(),
                            b.GetShape()->m_radius);
        const bool heroIsB = b.GetBody() == world.hero.body;
        visit(HeroTouch{fromB2(heroIsB ? manifold.normal : -manifold.normal),
                        -std::min(manifold.separations[0], manifold.separations[local.pointCount - 1]),
                        heroIsB ? &a : &b});
    }
}

/// Notes walls and loads, and returns the deepest touch.
HeroTouch feelTouches(World& world) {
    HeroState& hero = world.state.hero;
    const b2Body* ground = hero.footing.fixture ? hero.footing.fixture->GetBody() : nullptr;
    hero.blockedSide = 0;
    hero.burdened = false;
    HeroTouch deepest{{}, 0, nullptr};
    forEachTouch(world, [&](const HeroTouch& touch) {
        const b2Body* body = touch.fixture->GetBody();
        world.noteTouch(*touch.fixture);
        const int side = touch.normal.x > 0 ? -1 : 1;
        if (std::abs(touch.normal.x) > 0.9) {
            hero.wallSide = side;
            hero.wallTicks = toTicks(world.hero.feel.coyoteTime) + 2;
        }
        const bool tooSteep = std::abs(touch.normal.x) > touch.normal.y * steepestGround;
        const bool steepSlope = tooSteep && touch.normal.y > 0.05 && !(ground && isDynamic(*body));
        // Pushing at the wall of the cart that it stands in would drive the cart.
        const bool ownCart = body == ground && isDynamic(*body) && std::abs(touch.normal.x) > 0.7;
        if (steepSlope || ownCart)
            hero.blockedSide = side;
        hero.burdened = hero.burdened || (touch.normal.y < -0.5 && isDynamic(*body));
        if (touch.depth > deepest.depth)
            deepest = touch;
    });
    return deepest;
}

/// What has pressed deep into the player while something else holds it from the other side. One of them must move.
const b2Fixture* crusher(const World& world, const HeroTouch& deepest) {
    const Vec2 size = world.hero.feel.size;
    if (!deepest.fixture || deepest.depth < std::max(0.2 * std::min(size.x, size.y), 4 * skin))
        return nullptr;
    const b2Fixture* found = nullptr;
    const auto consider = [&](Vec2 normal, const b2Fixture* other) {
        if (dot(normal, deepest.normal) > -0.5)
            return;
        for (const b2Fixture* jaw : {other, deepest.fixture})
            if (jaw->GetBody()->GetType() == b2_kinematicBody ||
                (isDynamic(*jaw->GetBody()) && jaw->GetBody()->GetMass() > 20 * world.hero.feel.mass))
                found = jaw;
    };
    if (const b2Fixture* ground = world.state.hero.footing.fixture)
        consider({0, 1}, ground);
    forEachTouch(world, [&](const HeroTouch& touch) { consider(touch.normal, touch.fixture); });
    return found;
}

/// Takes over the velocity that collisions left it with.
void takeKnocks(HeroState& hero, const HeroMove& move, Vec2 got) {
    const Vec2 knock = got - fromB2(toB2(move.asked));
    if (std::abs(knock.x) > 1e-4) {
        hero.velocity.x = got.x;
        // Or a dash would shove a crate of any weight.
        if (knock.x * move.asked.x < 0 && std::abs(knock.x) > 0.5)
            hero.dashTicks = std::min(hero.dashTicks, 1);
        if (knock.x * hero.drift < 0)
            hero.drift = 0;
        if (knock.x * hero.carry < 0 && !move.ground.fixture)
            hero.carry = 0;
    }
    if (std::abs(knock.y) > 1e-4) {
        // Running into a steep slope gives no lift.
        const bool deflected = !move.strut && knock.y > 0 && std::abs(knock.x) > knock.y;
        hero.velocity.y = deflected ? std::min(got.y, std::max(hero.velocity.y, 0.0)) : got.y;
        hero.sustainTicks = 0;
    }
    const bool heldUp = !move.ground.fixture && knock.y > 1e-4 && length(got) < 0.2;
    hero.wedgedTicks = heldUp ? std::min(hero.wedgedTicks + 1, ticksPerSecond) : 0;
}

void keepInBounds(World& world) {
    const Settings& settings = world.level().settings();
    HeroState& hero = world.state.hero;
    const Vec2 half = world.hero.feel.size / 2;
    Vec2 inside = hero.position;
    if (settings.left)
        inside.x = std::max(inside.x, *settings.left + half.x);
    if (settings.right)
        inside.x = std::min(inside.x, *settings.right - half.x);
    if (settings.top)
        inside.y = std::min(inside.y, *settings.top - half.y);
    const Vec2 back = inside - hero.position;
    if (back.x * hero.velocity.x < 0)
        hero.velocity.x = hero.drift = 0;
    if (back.y < 0)
        hero.velocity.y = std::min(hero.velocity.y, 0.0);
    if (back == Vec2{})
        return;
    moveHeroTo(world, inside);
    wakeMoversNear(world, *world.hero.body);
}

void touchDown(World& world, const HeroMove& move, double fallSpeed) {
    HeroState& hero = world.state.hero;
    const bool stood = hero.footing.fixture != nullptr;
    hero.footing = {};
    if (!move.ground.fixture)
        return;
    const Vec2 feet = feetOf(world);
    const double leeway = world.hero.step + std::abs(move.asked.x - hero.carry) * secondsPerTick * steepestGround;
    const Footing footing =
        findGround(world, {feet, false, 0, feet.y - leeway, leeway, move.passesOneWays ? -1 : leeway, move.walkedFrom});
    if (!footing.fixture)
        return;
    const b2Body& body = *footing.fixture->GetBody();
    const Vec2 ground = groundVelocity(world, footing);
    constexpr double flung = 2;
    if (isDynamic(body) && isDynamic(*move.ground.fixture->GetBody())) {
        if (hero.velocity.y > flung && hero.velocity.y - ground.y > flung)
            return;
    } else {
        hero.velocity.y = ground.y;
    }
    standOn(world, footing);
    hero.rising = hero.climbing = false;
    const FixtureSource& source = *world.built.sourceOf(footing.fixture);
    if (!stood) {
        hero.carry = ground.x;
        hero.kickTicks = 0;
        world.note(EventType::Land, source.object, hero.position);
        if (world.table.hearsImpacts)
            world.scratch.impacts.push_back({footing.point, fallSpeed + ground.y});
    }
    world.noteTouch(*footing.fixture);
    treadOn(world, body);
    if (source.shape->springboard > 0) {
        world.note(EventType::Spring, source.object, hero.position);
        throwHero(world, source.shape->springboard);
    }
}

/// A landing can lift the player into a ceiling. Box2D would push it at the floor, so it gives way along the floor.
void backOutOfWedge(World& world) {
    HeroState& hero = world.state.hero;
    if (!hero.footing.fixture || !isStatic(*hero.footing.fixture->GetBody()))
        return;
    double shift = 0;
    forEachTouch(world, [&](const HeroTouch& touch) {
        const double opening = dot(touch.normal, {1, hero.footing.slope});
        if (isStatic(*touch.fixture->GetBody()) && touch.normal.y < -0.05 && touch.depth > 1.1 * b2_linearSlop &&
            std::abs(opening) > 0.02 && std::abs(touch.depth / opening) > std::abs(shift))
            shift = std::clamp(touch.depth / opening, -world.hero.halfFoot, world.hero.halfFoot);
    });
    if (shift == 0)
        return;
    const Vec2 feet = feetOf(world);
    const double step = world.hero.step;
    const double lowest = feet.y - step - std::abs(shift) * steepestGround;
    if (const Footing footing = findGround(world, {feet, false, shift, lowest, step, step}); footing.fixture) {
        moveHeroTo(world, hero.position + Vec2{shift, 0});
        standOn(world, footing);
        if (hero.velocity.x * shift < 0)
            hero.velocity.x = hero.drift = 0;
    }
}

void nameState(HeroState& hero) {
    const bool strides = std::abs(hero.velocity.x - hero.carry - hero.drift) > 0.05;
    PlayerState state = hero.velocity.y > 0 ? PlayerState::Jump : PlayerState::Fall;
    if (hero.footing.fixture || hero.climbing)
        state = strides || (hero.climbing && hero.velocity.y != 0) ? PlayerState::Walk : PlayerState::Idle;
    hero.stateTicks = state == hero.state ? hero.stateTicks + 1 : 0;
    hero.state = state;
}

} // namespace

Hero makeHero(const Level& level, std::optional<Vec2> start, b2World& physics) {
    if (!start)
        return {};
    Hero hero{level.player(), *level[level.player()].as<Player>(), *start};
    const Vec2 size = hero.feel.size;
    const double hover = std::min(0.07, 0.15 * size.y);
    const double halfWidth = std::max(size.x / 2 - skin, size.x / 4);
    const double bottom = hover - size.y / 2;
    const double top = std::max(size.y / 2 - skin, size.y / 4);
    hero.halfFoot = halfWidth + 0.005;
    hero.step = hover + 0.01;

    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = toB2(*start);
    definition.fixedRotation = true;
    definition.allowSleep = false;
    definition.gravityScale = 0;
    definition.userData.pointer = indexOf(hero.handle) + 1;
    hero.body = physics.CreateBody(&definition);
    b2PolygonShape box;
    box.SetAsBox(toFloat(halfWidth), toFloat((top - bottom) / 2), toB2(Vec2{0, (top + bottom) / 2}), 0);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.friction = 0;
    hero.body->CreateFixture(&fixture);
    const b2MassData mass{toFloat(hero.feel.mass), {0, 0}, 0};
    hero.body->SetMassData(&mass);
    return hero;
}

void placeHero(World& world, Vec2 position) {
    HeroState& hero = world.state.hero = {};
    hero.facesLeft = world.hero.feel.facesLeft;
    moveHeroTo(world, position);
    world.scratch.heroBefore = hero.position;
    world.hero.body->SetLinearVelocity({0, 0});
    world.hero.body->SetAngularVelocity(0);
    world.hero.body->SetEnabled(true);
    wakeMoversNear(world, *world.hero.body);
    const Vec2 feet = feetOf(world);
    if (const Footing footing = findGround(world, {feet, false, 0, feet.y - 0.002, world.hero.step, 0.01});
        footing.fixture)
        standOn(world, footing);
    else
        hero.state = PlayerState::Fall;
}

void beginHeroMove(World& world, HeroMove& move) {
    const HeroState& hero = world.state.hero;
    if (const Footing& ground = move.ground; ground.fixture) {
        const b2Body& body = *ground.fixture->GetBody();
        const double rise = ground.height - pointVelocity(body, ground.point).y * secondsPerTick - feetOf(world).y;
        if (isDynamic(body))
            move.strut = makeStrut(world, ground, hero.footing.fixture ? 0 : -rise);
        else if (hero.burdened)
            move.strut = makeStrut(world, ground, -rise);
    }
    world.hero.body->SetLinearVelocity(toB2(move.asked));
}

void dropStrut(World& world, const HeroMove& move) {
    const float load = move.strut ? static_cast<b2DistanceJoint*>(move.strut)->GetLowerImpulse() : 0;
    world.state.hero.load = std::isfinite(load) ? load : 0;
    if (move.strut)
        world.physics->DestroyJoint(move.strut);
}

void finishHeroMove(World& world, const HeroMove& move) {
    HeroState& hero = world.state.hero;
    const double fallSpeed = -hero.velocity.y;
    hero.position = fromB2(world.hero.body->GetPosition());
    takeKnocks(hero, move, fromB2(world.hero.body->GetLinearVelocity()));
    keepInBounds(world);
    touchDown(world, move, fallSpeed);
    backOutOfWedge(world);
    nameState(hero);
    if (const b2Fixture* jaw = crusher(world, feelTouches(world))) {
        const FixtureSource* source = world.built.sourceOf(jaw);
        killHero(world, source ? source->object : Handle::None);
    }
}

bool isInnerFace(const b2Contact& contact) {
    const b2Vec2 gap = gapDirection(contact);
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    return gap.LengthSquared() > 0 && b2Dot(gap, manifold.normal) < 0.98F;
}

} // namespace jw::inline sim
