#include "game/level/objects/extent.h"
#include "game/sim/aspects.h"
#include "game/sim/player/controller.h"

#include <algorithm>
#include <utility>

/// Putting the player somewhere else: through a door, or by a wire.
namespace jw::inline sim {
namespace {

/// `wanted`, unless there is no room for the player there.
Vec2 placeWithRoom(World& world, Vec2 wanted) {
    return heroFitsAt(world, wanted) ? wanted : nearestSafePlace(world, wanted).value_or(wanted);
}

/// Makes such zones as the player is in wait until it has left them.
template <class Test> void disarmZonesAtHero(World& world, const Test& test) {
    for (const int index : zonesAtHero(world))
        if (test(index) && world.isArmed(index))
            world.state.unarmed.push_back(index);
}

/// An open edge has a long side, along which the player keeps its place, and a short way across.
Vec2 crossOpenEdge(World& world, int door, const Arrival& arrival) {
    const Vec2 size = world.zone(door).hitboxSize();
    const double angle = world.hitboxOf(door).angle;
    const Vec2 offset = rotated(arrival.offset, -angle);
    const bool tall = size.y == size.x ? std::abs(offset.x) >= std::abs(offset.y) : size.y > size.x;
    const Vec2 along = rotated(tall ? Vec2{0, 1} : Vec2{1, 0}, angle);
    const Vec2 across{along.y, -along.x};
    world.entrance.inwards = across * -dot(arrival.offset, across);
    const double most = std::max(size.x, size.y) / 2;
    return along * std::clamp(dot(arrival.offset, along), -most, most);
}

Vec2 tamed(Vec2 velocity) {
    const double most = b2_maxTranslation * ticksPerSecond;
    return length(velocity) <= most ? velocity : Vec2{};
}

} // namespace

Vec2 startPlace(const World& world) {
    return world.entrance.door == noPart ? world.hero.start : zoneCentre(world, world.entrance.door);
}

void enterLevel(World& world, const Arrival& arrival) {
    const int door = world.entrance.door;
    const int checkpoint = world.state.checkpoint;
    const bool crosses =
        door != noPart && checkpoint == noPart && arrival.seamless && std::isfinite(length(arrival.offset));
    Vec2 place = startPlace(world);
    if (crosses)
        place += crossOpenEdge(world, door, arrival);
    if (door != noPart)
        place = placeWithRoom(world, place);
    if (checkpoint != noPart)
        place = nearestSafePlace(world, zoneCentre(world, checkpoint)).value_or(place);
    placeHero(world, place);
    disarmDoorsAtHero(world);

    HeroState& hero = world.state.hero;
    world.state.held = arrival.held;
    if (door != noPart)
        hero.facesLeft = arrival.facesLeft;
    if (crosses) {
        hero.velocity = tamed(arrival.velocity);
        if (hero.velocity.y > 0)
            hero.footing = {};
    }
}

void disarmDoorsAtHero(World& world) {
    world.state.unarmed.clear();
    disarmZonesAtHero(world, [&](int index) { return world.zone(index).type == ZoneType::Door; });
}

void goThroughDoor(World& world, int door) {
    world.state.door = door;
    world.note(EventType::Door, world.part(door).handle, world.state.hero.position);
}

void armZonesLeftBehind(World& world) {
    const int entrance = world.entrance.door;
    const bool wasInEntrance = !world.isArmed(entrance);
    std::erase_if(world.state.unarmed, [&](int index) { return !world.standsIn(index); });
    // There is nothing beyond an open edge, so whoever leaves it on that side has gone back.
    if (wasInEntrance && world.isArmed(entrance) && world.heroInPlay() && world.present(entrance) &&
        dot(world.state.hero.position - zoneCentre(world, entrance), world.entrance.inwards) < 0)
        goThroughDoor(world, entrance);
}

void teleportHero(World& world) {
    const Link* link = std::exchange(world.scratch.teleport, nullptr);
    if (!link || !world.heroInPlay() || (link->target != noPart && world.has(link->target, Flag::Gone)))
        return;
    const Object& target = world.level()[link->object];
    Vec2 place = link->target == noPart ? target.position : world.poseOf(link->target).position;
    if (target.kind() == Kind::Body && !heroFitsAt(world, place))
        place.y +=
            std::max(objectBounds(world.level(), target).max.y - target.position.y, 0.0) + world.hero.feel.size.y / 2;
    const HeroState before = world.state.hero;
    placeHero(world, placeWithRoom(world, place));
    world.state.hero.facesLeft = before.facesLeft;
    world.state.hero.mercyTicks = before.mercyTicks;
    disarmDoorsAtHero(world);
    disarmZonesAtHero(world, [&](int index) {
        return std::ranges::count(world.linksOf(index), WireAction::Teleport, &Link::action) > 0;
    });
    world.note(EventType::Teleport, link->object, world.state.hero.position);
}

} // namespace jw::inline sim
