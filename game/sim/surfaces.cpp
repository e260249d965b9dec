#include "game/sim/box2d_values.h"
#include "game/sim/build/built_level.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

/// A one-way shape holds only what has come down on it. `side` is 1 if it is the contact's shape A, and -1 if B.
bool oneWayHolds(const b2Contact& contact, float side) {
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const b2Vec2 up = side * manifold.normal;
    if (up.y < 0.5F)
        return false;
    const b2Body& a = *contact.GetFixtureA()->GetBody();
    const b2Body& b = *contact.GetFixtureB()->GetBody();
    for (int i = 0; i < contact.GetManifold()->pointCount; ++i) {
        const b2Vec2 at = manifold.points[i];
        const float parting =
            b2Dot(b.GetLinearVelocityFromWorldPoint(at) - a.GetLinearVelocityFromWorldPoint(at), manifold.normal);
        constexpr float deepestRest = 0.08F;
        if (manifold.separations[i] < std::min(parting, 0.0F) * tickSeconds - deepestRest)
            return false;
    }
    return true;
}

/// Whether a body that slides along a floor has met the side of the floor's next box, whose top it would pass over.
bool catchesOnSeam(const b2Contact& contact) {
    const b2Fixture& a = *contact.GetFixtureA();
    const b2Fixture& b = *contact.GetFixtureB();
    if ((isDynamic(*a.GetBody()) && isDynamic(*b.GetBody())) || a.GetType() != b2Shape::e_polygon ||
        b.GetType() != b2Shape::e_polygon)
        return false;
    const b2Manifold& manifold = *contact.GetManifold();
    const b2Fixture& faced = manifold.type == b2Manifold::e_faceA ? a : b;
    if (std::abs(b2Mul(faced.GetBody()->GetTransform().q, manifold.localNormal).y) > 0.1F)
        return false;
    return gapDirection(contact).y * (isDynamic(*b.GetBody()) ? 1.0F : -1.0F) > 0.2F;
}

} // namespace

b2Vec2 gapDirection(const b2Contact& contact) {
    b2DistanceInput input;
    input.proxyA.Set(contact.GetFixtureA()->GetShape(), contact.GetChildIndexA());
    input.proxyB.Set(contact.GetFixtureB()->GetShape(), contact.GetChildIndexB());
    input.transformA = contact.GetFixtureA()->GetBody()->GetTransform();
    input.transformB = contact.GetFixtureB()->GetBody()->GetTransform();
    input.useRadii = false;
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance > 1e-3F ? (1 / output.distance) * (output.pointB - output.pointA) : b2Vec2(0, 0);
}

void BuiltLevel::preSolve(b2Contact& contact) const {
    if (catchesOnSeam(contact) || (!grounds_.empty() && meetsHiddenCorner(contact)))
        contact.SetEnabled(false);
    if (!hasSurfaces_)
        return;
    double belt = 0;
    for (const float side : {1.0F, -1.0F}) {
        const FixtureSource* source = sourceOf(side > 0 ? contact.GetFixtureA() : contact.GetFixtureB());
        if (!source)
            continue;
        belt += source->shape->conveyor;
        if (source->shape->oneWay && !oneWayHolds(contact, side))
            contact.SetEnabled(false);
    }
    contact.SetTangentSpeed(toFloat(belt));
}

} // namespace jw::inline sim
