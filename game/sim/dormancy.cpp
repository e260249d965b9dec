#include "game/sim/aspects.h"

/// A platform with nothing loose near its route lies dormant: it sleeps in Box2D, no tick visits it, and its place is
/// worked out when someone asks. Its boxes in the broad phase then cover the whole route and a margin, so Box2D itself
/// reports whatever comes near, and every query finds it.
namespace jw {
namespace {

constexpr int dormancyReviewTicks = 32;
constexpr double dormancyMargin = 2 * b2_maxTranslation; ///< Twice as far as anything moves in a step.
/// Past these, the pairs that the grown boxes make would cost more than driving the platform does.
constexpr int mostDormantProxies = 16;
constexpr int mostDormantNeighbours = 256;

struct FixtureProxies : b2Fixture {
    static std::span<b2FixtureProxy> of(b2Fixture& fixture) {
        return {fixture.*&FixtureProxies::m_proxies, static_cast<std::size_t>(fixture.*&FixtureProxies::m_proxyCount)};
    }
};

template <class Visit> void forEachOwnProxy(b2Body& body, const Visit& visit) {
    for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        for (b2FixtureProxy& proxy : FixtureProxies::of(*fixture))
            visit(proxy);
}

bool isQuietArea(const b2World& world, const Bounds& area) {
    struct Census final : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override {
            quiet = !isDynamic(*fixture->GetBody()) && ++count <= mostDormantNeighbours;
            return quiet;
        }
        int count = 0;
        bool quiet = true;
    } census;
    world.QueryAABB(&census, toB2(area));
    return census.quiet;
}

/// Returns whether it did.
bool lieDormant(Stage& stage, const Mover& mover) {
    if (mover.range.empty())
        return false;
    b2Body& body = *stage.part(mover.part).body;
    if (body.GetType() != b2_kinematicBody || !body.IsEnabled() || body.GetJointList() || body.GetContactList() ||
        !isQuietArea(*stage.world, mover.range.grown(1)))
        return false;
    stage.set(mover.part, Flag::Dormant);
    stage.moverState(mover.part).dormantSince = stage.state.tick;
    body.SetAwake(false);
    auto& broadPhase = const_cast<b2BroadPhase&>(stage.world->GetContactManager().m_broadPhase);
    forEachOwnProxy(body, [&](const b2FixtureProxy& proxy) {
        broadPhase.MoveProxy(proxy.proxyId, toB2(mover.range), {0, 0});
    });
    return true;
}

bool anyDormant(const Stage& stage) { return stage.state.activeMovers.size() < stage.state.movers.size(); }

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

int dormantPartOf(const Stage& stage, const b2Body& body) {
    if (body.GetType() != b2_kinematicBody)
        return noPart;
    const int part = stage.partOf(BuiltLevel::ownerOf(&body));
    return part != noPart && stage.part(part).body == &body && stage.has(part, Flag::Dormant) ? part : noPart;
}

MoverState moverNow(const Stage& stage, int part) {
    MoverState now = stage.moverState(part);
    const int missed = stage.state.tick - now.dormantSince;
    if (!stage.has(part, Flag::Dormant) || missed == 0)
        return now;
    const Mover& mover = stage.cast.movers[static_cast<std::size_t>(stage.part(part).mover)];
    followPath(now, mover, *stage.part(part).object, missed - 1);
    const Vec2 before = now.position;
    followPath(now, mover, *stage.part(part).object, 1);
    now.velocity = (now.position - before) * ticksPerSecond;
    return now;
}

void letMoversLieDormant(Stage& stage) {
    if (stage.state.tick % dormancyReviewTicks != 1)
        return;
    std::vector<int>& active = stage.state.activeMovers;
    std::size_t kept = 0;
    for (const int index : active)
        if (!lieDormant(stage, stage.cast.movers[static_cast<std::size_t>(index)]))
            active[kept++] = index;
    active.resize(kept);
}

void wakeMover(Stage& stage, int part) {
    if (!stage.has(part, Flag::Dormant))
        return;
    const MoverState now = moverNow(stage, part);
    stage.moverState(part) = now;
    stage.set(part, Flag::Dormant, false);
    stage.state.activeMovers.push_back(stage.part(part).mover);
    b2Body& body = *stage.part(part).body;
    body.SetTransform(toB2(now.position), body.GetAngle());
    body.SetAwake(true);
    body.SetLinearVelocity(toB2(now.velocity));
}

void wakeRousedMovers(Stage& stage) {
    for (const int part : stage.scratch.roused)
        wakeMover(stage, part);
    stage.scratch.roused.clear();
}

void wakeMoversIn(Stage& stage, const Bounds& area) {
    if (!anyDormant(stage))
        return;
    forEachProxy(*stage.world, area, [&](const b2FixtureProxy& proxy) {
        if (const int part = dormantPartOf(stage, *proxy.fixture->GetBody()); part != noPart)
            stage.scratch.roused.push_back(part);
    });
    wakeRousedMovers(stage);
}

void wakeMoversNear(Stage& stage, b2Body& body) {
    forEachOwnProxy(body, [&](const b2FixtureProxy& proxy) { wakeMoversIn(stage, fromB2(proxy.aabb)); });
}

void wakeDisturbedMovers(Stage& stage) {
    for (const Mover& mover : stage.cast.movers)
        if (const b2Body* body = stage.part(mover.part).body; body && (body->IsAwake() || body->GetJointList()))
            wakeMover(stage, mover.part);
}

// Box2D's setters would wake the body and reorder the broad phase, and so looking would change play.
void showDormantMovers(const Stage& stage) {
    for (const Mover& mover : stage.cast.movers) {
        if (!stage.has(mover.part, Flag::Dormant))
            continue;
        const MoverState now = moverNow(stage, mover.part);
        b2Body& body = *stage.part(mover.part).body;
        const_cast<b2Vec2&>(body.GetPosition()) = toB2(now.position);
        const_cast<b2Vec2&>(body.GetWorldCenter()) = toB2(now.position);
        const_cast<b2Vec2&>(body.GetLinearVelocity()) = toB2(now.velocity);
        forEachOwnProxy(body, [&](b2FixtureProxy& proxy) {
            proxy.fixture->GetShape()->ComputeAABB(&proxy.aabb, body.GetTransform(), proxy.childIndex);
        });
    }
}

} // namespace jw
