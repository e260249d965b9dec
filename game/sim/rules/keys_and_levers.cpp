#include "game/sim/aspects.h"

#include <algorithm>

namespace jw::inline sim {

std::vector<int> zonesAtHero(const World& world) {
    std::vector<int> zones;
    const auto add = [&](int index) {
        if (world.present(index) && world.standsIn(index))
            zones.push_back(index);
    };
    world.table.touchZones.forEachIn(Bounds::around(world.state.hero.position, world.hero.feel.size), add);
    std::ranges::for_each(world.table.riders, add);
    std::ranges::sort(zones);
    return zones;
}

int nearestZoneAtHero(const World& world, ZoneType type) {
    if (!world.heroInPlay())
        return noPart;
    const auto away = [&](int index) { return distance(zoneCentre(world, index), world.state.hero.position); };
    int nearest = noPart;
    for (const int index : zonesAtHero(world))
        if (world.zone(index).type == type && !world.has(index, Flag::Spent) &&
            (nearest == noPart || away(index) < away(nearest)))
            nearest = index;
    return nearest;
}

void takeAway(World& world, int index) {
    world.set(index, Flag::Gone);
    world.set(index, Flag::Spent);
    sendWires(world, index, true);
}

void collect(World& world, int index) {
    const Zone& zone = world.zone(index);
    if (zone.type == ZoneType::Key) {
        ++world.state.keys[static_cast<std::size_t>(zone.colour)];
    } else {
        ++world.state.pickups;
        world.state.abilities.add(zone.gives);
    }
    world.note(zone.type == ZoneType::Key ? EventType::Key : EventType::Pickup, world.part(index).handle,
               zoneCentre(world, index));
    takeAway(world, index);
}

void removeGate(World& world, int index) {
    wakeMover(world, index);
    removePart(world, index);
    world.set(index, Flag::Spent);
}

void unlockGates(World& world) {
    if (!world.heroInPlay())
        return;
    for (const int index : world.scratch.gatesTouched) {
        const Body& gate = *world.part(index).object->as<Body>();
        int& keys = world.state.keys[static_cast<std::size_t>(gate.key)];
        if (keys == 0 || !world.present(index))
            continue;
        keys -= gate.usesKey ? 1 : 0;
        world.note(EventType::Unlock, world.part(index).handle, world.poseOf(index).position);
        removeGate(world, index);
    }
}

void pullLever(World& world, int index) {
    const bool pulled = !world.has(index, Flag::Pulled);
    world.set(index, Flag::Pulled, pulled);
    world.set(index, Flag::Spent, world.zone(index).once);
    world.note(pulled ? EventType::Trigger : EventType::Release, world.part(index).handle, zoneCentre(world, index));
    sendWires(world, index, pulled);
}

void reachForLever(World& world, Buttons buttons) {
    if (world.table.levers.empty() || !buttons.has(Button::Up) || world.state.held.has(Button::Up))
        return;
    if (const int lever = nearestZoneAtHero(world, ZoneType::Lever); lever != noPart)
        pullLever(world, lever);
}

} // namespace jw::inline sim
