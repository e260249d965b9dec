#pragma once

#include "game/base/math.h"

#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>
#include <box2d/box2d.h>

#include <algorithm>

/// Between the level's values and Box2D's.
namespace jw::inline sim {

inline constexpr float tickSeconds = 1.0F / ticksPerSecond;

inline float toFloat(double value) { return static_cast<float>(value); }
inline b2Vec2 toB2(Vec2 v) { return {toFloat(v.x), toFloat(v.y)}; }
inline Vec2 fromB2(b2Vec2 v) { return {v.x, v.y}; }
inline b2AABB toB2(const Bounds& box) { return {toB2(box.min), toB2(box.max)}; }
inline Bounds fromB2(const b2AABB& box) { return {fromB2(box.lowerBound), fromB2(box.upperBound)}; }
inline float toB2Angle(double degrees) { return toFloat(toRadians(degrees)); }
inline b2Transform toB2(const Pose& pose) { return {toB2(pose.position), b2Rot(toB2Angle(pose.angle))}; }
inline int toTicks(double seconds) {
    return static_cast<int>(std::round(std::clamp(seconds * ticksPerSecond, -1e9, 1e9)));
}
inline bool isDynamic(const b2Body& body) { return body.GetType() == b2_dynamicBody; }
inline bool isStatic(const b2Body& body) { return body.GetType() == b2_staticBody; }

/// An edge shape itself, or one edge of a chain.
inline b2EdgeShape edgeOf(const b2Shape& shape, int child) {
    if (shape.GetType() == b2Shape::e_edge)
        return static_cast<const b2EdgeShape&>(shape);
    b2EdgeShape edge;
    static_cast<const b2ChainShape&>(shape).GetChildEdge(&edge, child);
    return edge;
}

/// Visits each fixture near the area, as a b2FixtureProxy: unlike b2World::QueryAABB, it tells a chain's edges apart.
/// They come oldest first, since the tree's own order depends on everything else in the world. `visit` may move bodies.
template <class Visit> void forEachProxy(const b2World& world, const Bounds& area, Visit visit) {
    struct Callback {
        std::vector<int32> ids;
        bool QueryCallback(int32 id) {
            ids.reserve(32);
            ids.push_back(id);
            return true;
        }
    } found;
    const b2BroadPhase& broadPhase = world.GetBroadPhase();
    broadPhase.Query(&found, toB2(area));
    std::ranges::sort(found.ids, {}, [&](int32 id) { return broadPhase.GetSerial(id); });
    for (const int32 id : found.ids)
        visit(*static_cast<const b2FixtureProxy*>(broadPhase.GetUserData(id)));
}

/// Calls `visit(fixture, child, other)` for what is near each piece of a body, which need not be enabled.
template <class Visit> void forEachProxyNear(const b2World& world, b2Body& body, const Visit& visit) {
    for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
            b2AABB box;
            fixture->GetShape()->ComputeAABB(&box, body.GetTransform(), child);
            forEachProxy(world, fromB2(box), [&](const b2FixtureProxy& other) { visit(*fixture, child, other); });
        }
}

/// The direction from a contact's shape A to its shape B where they are nearest, without their skins.
/// Zero if they overlap.
b2Vec2 gapDirection(const b2Contact& contact);

} // namespace jw::inline sim
