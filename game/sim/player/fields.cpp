#include "game/base/geometry.h"
#include "game/sim/aspects.h"
#include "game/sim/player/ground.h"

#include <algorithm>

namespace jw::inline sim {
namespace {

bool rectangleHolds(const Pose& rectangle, Vec2 size, Vec2 point) {
    return Bounds::around({}, size).contains(rectangle.toLocal(point));
}

} // namespace

Fields fieldsAtHero(const World& world) {
    const Vec2 at = world.state.hero.position;
    // A narrow column, a little longer than the player, so that a ladder can be taken from above.
    const Sweep column{at, at, {world.hero.feel.size.x / 3, world.hero.feel.size.y + 0.1}};
    Fields fields;
    const auto feel = [&](int index) {
        const Zone& zone = world.zone(index);
        if ((zone.type != ZoneType::Wind && zone.type != ZoneType::Ladder) || !world.present(index))
            return;
        const Pose hitbox = world.hitboxOf(index);
        if (zone.type == ZoneType::Wind) {
            if (rectangleHolds(hitbox, zone.hitboxSize(), at))
                fields.wind += rotated(zone.wind, hitbox.angle);
            return;
        }
        const double top = rectangleBounds(hitbox, zone.hitboxSize()).max.y;
        if (!firstOverlap(column, hitbox, zone.hitboxSize()) || (fields.ladder && fields.ladder->top >= top))
            return;
        const int carrier = world.part(index).carrier;
        const b2Body* body = carrier == noPart ? nullptr : world.part(carrier).body;
        fields.ladder = Ladder{top, body ? pointVelocity(*body, at) : Vec2{}};
    };
    // Winds add up with rounding, and the tree's own order depends on all the other zones.
    std::vector<int> zones;
    world.table.fieldZones.forEachIn(column.bounds(), [&](int index) { zones.push_back(index); });
    std::ranges::sort(zones);
    std::ranges::for_each(zones, feel);
    std::ranges::for_each(world.table.riders, feel);
    return fields;
}

void blowOnBodies(World& world) {
    if (!world.table.hasDynamicBodies)
        return;
    std::vector<b2Body*>& bodies = world.scratch.bodies;
    for (const int index : world.table.winds) {
        if (!world.present(index))
            continue;
        const Zone& zone = world.zone(index);
        const Pose hitbox = world.hitboxOf(index);
        const int carrier = world.part(index).carrier;
        bodies.clear();
        forEachProxy(*world.physics, rectangleBounds(hitbox, zone.hitboxSize()), [&](const b2FixtureProxy& proxy) {
            b2Body* body = proxy.fixture->GetBody();
            if (isDynamic(*body) && body != world.hero.body &&
                (carrier == noPart || body != world.part(carrier).body) &&
                rectangleHolds(hitbox, zone.hitboxSize(), fromB2(body->GetWorldCenter())))
                bodies.push_back(body);
        });
        std::sort(bodies.begin(), bodies.end(), std::less<>());
        bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
        for (b2Body* body : bodies)
            body->ApplyForceToCenter(body->GetMass() * toB2(rotated(zone.wind, hitbox.angle)), true);
    }
}

} // namespace jw::inline sim
