#include "game/sim/build/creation_order.h"

#include "game/base/digest.h"
#include "game/level/tiles/ground.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace jw::inline sim {
namespace {

void digestPath(Digest& digest, const Path& p) {
    digest.add(p.travel, p.via, p.speed, p.wait, p.phase, p.mode, p.easing, p.paused);
}

void digestBody(Digest& digest, const Body& b) {
    digest.add(b.fixedRotation, b.bullet, b.canSleep, b.asleep, b.enabled, b.velocity, b.spin, b.linearDamping,
               b.angularDamping, b.gravityScale, b.force, b.torque, b.mass, b.inertia, b.centre, b.crumble, b.regrow);
    for (const Shape& s : b.shapes)
        digest.add(s.type, s.loop, s.oneWay, s.sensor, s.category, s.mask, s.group, s.position, s.angle, s.size,
                   s.radius, s.points, s.density, s.friction, s.restitution, s.grip, s.conveyor, s.springboard);
    if (b.key != KeyColour::None)
        digest.add(b.key, b.usesKey);
}

void digestZone(Digest& digest, const Zone& z) {
    digest.add(z.type, z.by, z.once, z.hold, z.count, z.pickups, z.hitboxSize(), z.hitboxOffset, z.threshold, z.wind);
    if (!z.enabled || z.seamless || z.gives != Ability::None || z.type == ZoneType::Key)
        digest.add(z.enabled, z.seamless, z.gives, z.colour);
}

/// Logic gates are often written without a place, so that only what they act on tells them apart.
void digestTargets(Digest& digest, const Level& level, const Logic& logic) {
    for (const Wire& wire : logic.wires)
        if (const Object* target = level.find(wire.target); target && target->is(Trait::Simulated))
            digest.add(target->kind(), target->position);
}

/// Of all that an object does physically, apart from its position and the objects that it names. A feature that an
/// object does not use must add nothing, or ties would fall otherwise than in the runs that are stored.
std::uint64_t physicalDigest(const Level& level, const Object& object) {
    Digest digest;
    if (const Joint* j = object.as<Joint>())
        return digest
            .add(j->type, j->collide, j->limit, j->motor, j->button, j->anchorA, j->anchorB, j->pulleyA, j->pulleyB,
                 j->length, j->referenceAngle, j->axis, j->frequency, j->dampingRatio, j->lower, j->upper,
                 j->motorSpeed, j->maxForce, j->maxTorque, j->ratio, j->correction, j->breakForce, j->breakTorque)
            .value();
    digest.add(object.angle);
    if (const Path* path = object.path())
        digestPath(digest, *path);
    if (const Body* body = object.as<Body>())
        digestBody(digest, *body);
    else if (const Enemy* enemy = object.as<Enemy>())
        digest.add(enemy->size, enemy->stompable, enemy->shootable);
    else if (const Snake* snake = object.as<Snake>())
        digest.add(snake->segments, snake->spacing, snake->radius, snake->chases);
    else if (const Walker* w = object.as<Walker>())
        digest.add(w->size, w->speed, w->facesLeft, w->turnsAtLedges, w->stompable, w->shootable);
    else if (const Turret* t = object.as<Turret>())
        digest.add(t->size, t->interval, t->phase, t->shotSpeed, t->range, t->aims, t->paused, t->shootable);
    else if (const Zone* zone = object.as<Zone>())
        digestZone(digest, *zone);
    else if (const Logic* l = object.as<Logic>())
        digestTargets(digest.add(l->type, l->hold, l->startsOn, l->count, l->seconds, l->lasts), level, *l);
    if (object.wires())
        for (const Wire& wire : *object.wires())
            wire.seconds == 0 ? digest.add(wire.action) : digest.add(wire.action, wire.seconds);
    return digest.value();
}

struct OrderKey {
    int group;
    double first;
    double second;
    Handle handle;
};

/// By merging, so that it can be interrupted between two merges.
template <class Less> void sortKeys(std::span<OrderKey> keys, const Less& less, Interrupt& interrupt) {
    if (keys.size() <= 1024) {
        std::sort(keys.begin(), keys.end(), less);
        return;
    }
    const std::size_t half = keys.size() / 2;
    for (const std::span<OrderKey> side : {keys.first(half), keys.subspan(half)}) {
        sortKeys(side, less, interrupt);
        if (interrupt.due(side.size()))
            return;
    }
    std::inplace_merge(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(half), keys.end(), less);
}

Handles inKeyOrder(const Level& level, std::vector<OrderKey>& keys, Interrupt& interrupt) {
    std::vector<std::uint64_t> digests; // Made only for objects that tie.
    const auto digestOf = [&](Handle handle) {
        digests.resize(level.handleLimit());
        std::uint64_t& digest = digests[indexOf(handle)];
        if (digest == 0)
            digest = physicalDigest(level, level[handle]);
        return digest;
    };
    const auto breakTie = [&](Handle a, Handle b) {
        const std::uint64_t digestA = digestOf(a);
        const std::uint64_t digestB = digestOf(b);
        return std::tie(digestA, level[a].id) < std::tie(digestB, level[b].id);
    };
    const auto less = [&](const OrderKey& a, const OrderKey& b) {
        if (a.group != b.group)
            return a.group < b.group;
        if (a.first != b.first)
            return a.first < b.first;
        return a.second != b.second ? a.second < b.second : breakTie(a.handle, b.handle);
    };
    sortKeys(keys, less, interrupt);
    Handles handles;
    handles.reserve(keys.size());
    for (const OrderKey& key : keys)
        handles.push_back(key.handle);
    return handles;
}

} // namespace

CreationOrder creationOrder(const Level& level) {
    Interrupt never;
    return creationOrder(level, never);
}

CreationOrder creationOrder(const Level& level, Interrupt& interrupt) {
    std::vector<OrderKey> bodies;
    std::vector<OrderKey> actors;
    std::vector<OrderKey> zones;
    std::vector<OrderKey> grounds;
    std::vector<OrderKey> gates;
    Handles joints;
    for (const Handle handle : level.handles()) {
        if (interrupt.due())
            return {};
        const Object& object = level[handle];
        const Vec2 at = object.position;
        if (const Body* body = object.as<Body>())
            bodies.push_back({static_cast<int>(body->type), at.x, at.y, handle});
        else if (object.is(Trait::Actor) || object.kind() == Kind::Walker || object.kind() == Kind::Turret)
            actors.push_back({static_cast<int>(object.kind()), at.x, at.y, handle});
        else if (object.kind() == Kind::Zone)
            zones.push_back({0, at.x, at.y, handle});
        else if (object.kind() == Kind::Logic)
            gates.push_back({0, at.x, at.y, handle});
        else if (isGround(object))
            grounds.push_back({0, at.x, at.y, handle});
        else if (object.kind() == Kind::Joint)
            joints.push_back(handle);
    }
    CreationOrder order{inKeyOrder(level, bodies, interrupt),  {},
                        inKeyOrder(level, actors, interrupt),  inKeyOrder(level, zones, interrupt),
                        inKeyOrder(level, grounds, interrupt), inKeyOrder(level, gates, interrupt)};
    if (joints.empty() || interrupt.happened())
        return order;

    std::vector<int> places(level.handleLimit(), -1);
    const auto number = [&](const Handles& handles) {
        for (std::size_t i = 0; i < handles.size(); ++i)
            places[indexOf(handles[i])] = static_cast<int>(i);
    };
    const auto placeOf = [&](const std::string& id) -> double {
        const Handle handle = id.empty() ? Handle::None : level.handleOf(id);
        return handle == Handle::None ? -1 : places[indexOf(handle)];
    };
    number(order.bodies);
    for (const bool gears : {false, true}) {
        std::vector<OrderKey> keys;
        for (const Handle handle : joints)
            if (const Joint& joint = *level[handle].as<Joint>(); (joint.type == JointType::Gear) == gears)
                keys.push_back(
                    {0, placeOf(gears ? joint.joint1 : joint.a), placeOf(gears ? joint.joint2 : joint.b), handle});
        const Handles sorted = inKeyOrder(level, keys, interrupt);
        number(sorted);
        order.joints.insert(order.joints.end(), sorted.begin(), sorted.end());
    }
    return order;
}

} // namespace jw::inline sim
