#include "game/sim/aspects.h"

#include <algorithm>

/// What lasts from one visit to a level to the next.
namespace jw::inline sim {
namespace {

int zoneNamed(const World& world, const std::string& id, ZoneType type) {
    const int index = world.partNamed(id);
    return index != noPart && isZoneOf(world.part(index).object, type) ? index : noPart;
}

void doAgain(World& world, int index) {
    const Object& object = *world.part(index).object;
    const Zone* zone = object.as<Zone>();
    if (isLockedGate(object)) {
        removeGate(world, index);
    } else if (object.kind() == Kind::Logic) {
        world.set(index, Flag::Spent);
        openAgain(world, index);
    } else if (zone && isCollected(*zone)) {
        takeAway(world, index);
    } else if (zone && zone->type == ZoneType::Lever) {
        pullLever(world, index);
    } else if (zone && isSwitch(*zone) && zone->once) {
        tripSwitch(world, index, true);
        settleGates(world);
        if (zone->hold)
            tripSwitch(world, index, false);
    }
}

void catchUp(World& world, const Arrival& arrival) {
    std::vector<int> left;
    for (const std::string& id : arrival.done)
        if (const int index = world.partNamed(id); index != noPart)
            left.push_back(index);
    std::ranges::sort(left);
    left.erase(std::unique(left.begin(), left.end()), left.end());
    // What is spawned has to wait until that has happened again.
    const auto waits = [&](int index) {
        return world.has(index, Flag::Gone) && std::ranges::binary_search(world.table.spawned, index);
    };
    for (std::size_t before = 0; before != left.size();) {
        before = left.size();
        std::vector<int> later;
        for (const int index : left)
            waits(index) ? later.push_back(index) : doAgain(world, index);
        left = std::move(later);
        runWires(world);
    }
    if (const int checkpoint = zoneNamed(world, arrival.checkpoint, ZoneType::Checkpoint); checkpoint != noPart) {
        world.state.checkpoint = checkpoint;
        sendWires(world, checkpoint, true);
        runWires(world);
    }
}

} // namespace

void arrive(World& world, const Arrival& arrival, bool atDoor) {
    SimState& state = world.state;
    const Inventory& carried = arrival.inventory;
    const auto count = [](int value) { return std::clamp(value, 0, endless / 2); };
    state.abilities = carried.abilities;
    std::ranges::transform(carried.keys, state.keys.begin(), count);
    state.pickups = count(carried.pickups);
    state.deaths = count(carried.deaths);
    state.wounds = std::clamp(carried.wounds, 0, world.hero.feel.hitPoints - 1);

    world.scratch.moment = Moment::Start;
    putAwaySpawned(world);
    runWires(world);
    world.scratch.moment = Moment::CatchUp;
    catchUp(world, arrival);
    world.scratch.moment = Moment::Play;
    if (atDoor)
        world.entrance.door = zoneNamed(world, arrival.door, ZoneType::Door);
    if (world.hero.body)
        enterLevel(world, arrival);
    world.scratch.events.clear();
    saveRoom(world);
}

Inventory inventoryOf(const World& world) {
    const SimState& state = world.state;
    return {state.abilities, state.keys, state.pickups, state.deaths, state.wounds};
}

Arrival departureOf(const World& world) {
    const SimState& state = world.state;
    Arrival leaving{.inventory = inventoryOf(world), .held = state.held, .facesLeft = state.hero.facesLeft};
    for (const Flag flag : {Flag::Spent, Flag::Pulled})
        world.forEachWith(flag, [&](int index) {
            if (const Part& part = world.part(index); part.copy == 0 && !part.object->id.empty())
                leaving.done.push_back(part.object->id);
        });
    std::ranges::sort(leaving.done);
    leaving.done.erase(std::unique(leaving.done.begin(), leaving.done.end()), leaving.done.end());
    if (state.checkpoint != noPart)
        leaving.checkpoint = world.level()[world.part(state.checkpoint).handle].id;
    if (state.door != noPart && world.zone(state.door).seamless) {
        leaving.seamless = true;
        leaving.offset = state.hero.position - zoneCentre(world, state.door);
        leaving.velocity = state.hero.velocity;
    }
    return leaving;
}

} // namespace jw::inline sim
