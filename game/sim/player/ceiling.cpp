#include "game/sim/player/ceiling.h"

#include "game/sim/player/ground.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

/// Gaps between two shapes' skins. At the first, Box2D has no contact yet. A way that never comes down to the second,
/// as into a tunnel of the player's own height, is open.
constexpr double restingGap = 5e-4;
constexpr double squeezingGap = -b2_linearSlop - 0.002;

struct Approach {
    double share; ///< Of the way. Past 1 it goes on in the same line.
    Vec2 towards; ///< From the player to the shape.
};

/// Where the player's body, moving in a line, first comes within a gap of a shape. Nothing if it starts inside it.
std::optional<Approach> approachTo(const World& world, const b2FixtureProxy& proxy, Vec2 from, Vec2 way, double gap) {
    b2DistanceInput input;
    input.proxyA.Set(world.hero.body->GetFixtureList()->GetShape(), 0);
    input.proxyB.Set(proxy.fixture->GetShape(), proxy.childIndex);
    input.transformA.SetIdentity();
    input.transformB = proxy.fixture->GetBody()->GetTransform();
    input.useRadii = false;
    // About the player, where floats are finest.
    input.transformB.p = toB2(fromB2(input.transformB.p) - from);
    b2SimplexCache cache{};
    double share = 0;
    // The distance between convex shapes is convex along a line, so Newton's steps never overshoot.
    for (int steps = 0; steps < 12; ++steps) {
        input.transformA.p = toB2(way * share);
        b2DistanceOutput output{};
        b2Distance(&output, &cache, &input);
        if (output.distance < 1e-4F)
            return std::nullopt;
        const Vec2 towards = fromB2(output.pointB - output.pointA) / output.distance;
        const double closing = dot(way, towards);
        if (closing <= 2e-3 * length(way))
            return std::nullopt;
        const double room = output.distance - input.proxyA.m_radius - input.proxyB.m_radius - gap;
        if (room < 5e-5)
            return Approach{share, towards};
        share += room / closing;
    }
    return std::nullopt;
}

} // namespace

std::optional<CeilingStop> stopUnderCeiling(const World& world, Vec2 way, double lift) {
    const Vec2 centre = world.state.hero.position;
    const Vec2 size = world.hero.feel.size;
    const Vec2 head = centre + Vec2{0, size.y / 4};
    std::optional<CeilingStop> first;
    double mostCut = 0;
    forEachProxy(*world.physics, Sweep{head, head + way, {size.x, size.y / 2}}.bounds(), [&](const b2FixtureProxy& it) {
        const b2Body& body = *it.fixture->GetBody();
        const FixtureSource* source = world.built.sourceOf(it.fixture);
        if (!source || isDynamic(body) || source->shape->oneWay || !stopsHero(*it.fixture))
            return;
        const Vec2 velocity = pointVelocity(body, head);
        const Vec2 from = centre + Vec2{0, lift - velocity.y * secondsPerTick};
        const Vec2 relative = way - Vec2{velocity.x * secondsPerTick, lift};
        if (std::abs(relative.x) < 1e-6)
            return;
        const std::optional<Approach> rest = approachTo(world, it, from, relative, restingGap);
        constexpr double leastOverhang = 0.02; // Anything more upright is a wall.
        if (!rest || rest->share >= 1 || rest->towards.y < leastOverhang ||
            !approachTo(world, it, from, relative, squeezingGap))
            return;
        if (const double cut = relative.x * (1 - rest->share); std::abs(cut) > mostCut) {
            mostCut = std::abs(cut);
            first = CeilingStop{way.x - cut, velocity.x};
        }
    });
    return first;
}

} // namespace jw::inline sim
