#include "game/sim/aspects.h"

/// A platform with nothing loose near its route lies dormant: it sleeps in Box2D, no tick visits it, and its place is
/// worked out when someone asks. Its boxes in the broad phase then cover the whole route and a margin, so Box2D itself
/// reports whatever comes near, and every query finds it.
namespace jw::inline sim {
namespace {

constexpr int dormancyReviewTicks = 32;
constexpr double dormancyMargin = 2 * b2_maxTranslation; ///< Twice as far as anything moves in a step.
/// Past these, the pairs that the grown boxes make would cost more than driving the platform does.
constexpr int mostDormantProxies = 16;
constexpr int mostDormantNeighbours = 256;

template <class Visit> void forEachOwnProxy(b2Body& body, const Visit& visit) {
    for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        for (b2FixtureProxy& proxy :
             std::span(fixture->GetProxies(), static_cast<std::size_t>(fixture->GetProxyCount())))
            visit(proxy);
}

bool isQuietArea(const b2World& physics, const Bounds& area) {
    struct Census final : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override {
            quiet = !isDynamic(*fixture->GetBody()) && ++count <= mostDormantNeighbours;
            return quiet;
        }
        int count = 0;
        bool quiet = true;
    } census;
    physics.QueryAABB(&census, toB2(area));
    return census.quiet;
}

/// Returns whether it did.
bool lieDormant(World& world, const Mover& mover) {
    if (mover.range.empty())
        return false;
    b2Body& body = *world.part(mover.part).body;
    if (body.GetType() != b2_kinematicBody || !body.IsEnabled() || body.GetJointList() || body.GetContactList() ||
        !isQuietArea(*world.physics, mover.range.grown(1)))
        return false;
    world.set(mover.part, Flag::Dormant);
    world.moverState(mover.part).dormantSince = world.state.tick;
    body.SetAwake(false);
    forEachOwnProxy(body, [&](const b2FixtureProxy& proxy) {
        world.physics->GetBroadPhase().MoveProxy(proxy.proxyId, toB2(mover.range), {0, 0});
    });
    return true;
}

bool anyDormant(const World& world) { return world.state.activeMovers.size() < world.state.movers.size(); }

} // namespace

Bounds dormantRange(const Object& object, b2Body& made) {
    const Body& body = *object.as<Body>();
    // Box2D would hold back a much faster one, which is then not where its path says.
    const bool keepsToItsPath = body.path.speed * secondsPerTick <= b2_maxTranslation / 2;
    if (!keepsToItsPath || body.velocity != Vec2{} || body.spin != 0 || body.crumble > 0)
        return {};
    Bounds shapes;
    int proxies = 0;
    forEachOwnProxy(made, [&](const b2FixtureProxy& proxy) {
        shapes.add(fromB2(proxy.aabb.lowerBound - made.GetPosition()));
        shapes.add(fromB2(proxy.aabb.upperBound - made.GetPosition()));
        ++proxies;
    });
    if (proxies == 0 || proxies > mostDormantProxies)
        return {};
    Bounds range;
    for (const Vec2 offset : routePoints(body.path))
        range.add(Bounds{object.position + offset + shapes.min, object.position + offset + shapes.max});
    return range.grown(dormancyMargin);
}

int dormantPartOf(const World& world, const b2Body& body) {
    if (body.GetType() != b2_kinematicBody)
        return noPart;
    const int part = world.partOf(BuiltLevel::ownerOf(&body));
    return part != noPart && world.part(part).body == &body && world.has(part, Flag::Dormant) ? part : noPart;
}

MoverState moverNow(const World& world, int part) {
    MoverState now = world.moverState(part);
    const int missed = world.state.tick - now.dormantSince;
    if (!world.has(part, Flag::Dormant))
        return now;
    if (missed > 0) {
        const Mover& mover = world.table.movers[static_cast<std::size_t>(world.part(part).mover)];
        followPath(now, mover, *world.part(part).object, missed - 1);
        const Vec2 before = now.position;
        followPath(now, mover, *world.part(part).object, 1);
        now.velocity = (now.position - before) * ticksPerSecond;
    }
    now.velocity = fromB2(toB2(now.velocity));
    return now;
}

void letMoversLieDormant(World& world) {
    if (world.state.tick % dormancyReviewTicks != 1)
        return;
    std::vector<int>& active = world.state.activeMovers;
    std::size_t kept = 0;
    for (const int index : active)
        if (!lieDormant(world, world.table.movers[static_cast<std::size_t>(index)]))
            active[kept++] = index;
    active.resize(kept);
}

void wakeMover(World& world, int part) {
    if (!world.has(part, Flag::Dormant))
        return;
    const MoverState now = moverNow(world, part);
    world.moverState(part) = now;
    world.set(part, Flag::Dormant, false);
    world.state.activeMovers.push_back(world.part(part).mover);
    b2Body& body = *world.part(part).body;
    body.SetTransform(toB2(now.position), body.GetAngle());
    body.SetAwake(true);
    body.SetLinearVelocity(toB2(now.velocity));
}

void finishMoversStep(World& world) {
    // The step rounds. An active platform must be just where it would be had it lain dormant, since that depends on
    // things that it never touches.
    for (const int index : world.state.activeMovers) {
        const Mover& mover = world.table.movers[static_cast<std::size_t>(index)];
        const MoverState& state = world.moverState(mover.part);
        if (b2Body* body = world.part(mover.part).body; !mover.range.empty() && body->IsEnabled())
            body->SetApparentMotion(toB2(state.position), toB2(state.velocity));
    }
    for (const int part : world.scratch.roused)
        wakeMover(world, part);
    world.scratch.roused.clear();
}

void wakeMoversIn(World& world, const Bounds& area) {
    if (!anyDormant(world))
        return;
    forEachProxy(*world.physics, area, [&](const b2FixtureProxy& proxy) {
        if (const int part = dormantPartOf(world, *proxy.fixture->GetBody()); part != noPart)
            wakeMover(world, part);
    });
}

void wakeMoversNear(World& world, b2Body& body) {
    forEachOwnProxy(body, [&](const b2FixtureProxy& proxy) { wakeMoversIn(world, fromB2(proxy.aabb)); });
}

void wakeDisturbedMovers(World& world) {
    for (const Mover& mover : world.table.movers)
        if (const b2Body* body = world.part(mover.part).body; body && (body->IsAwake() || body->GetJointList()))
            wakeMover(world, mover.part);
}

// Box2D's setters would wake the body and reorder the broad phase, and so looking would change play.
void showDormantMovers(const World& world) {
    for (const Mover& mover : world.table.movers) {
        if (!world.has(mover.part, Flag::Dormant))
            continue;
        const MoverState now = moverNow(world, mover.part);
        b2Body& body = *world.part(mover.part).body;
        body.SetApparentMotion(toB2(now.position), toB2(now.velocity));
        forEachOwnProxy(body, [&](b2FixtureProxy& proxy) {
            proxy.fixture->GetShape()->ComputeAABB(&proxy.aabb, body.GetTransform(), proxy.childIndex);
        });
    }
}

} // namespace jw::inline sim
