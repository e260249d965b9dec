#include "game/level/objects/spawns.h"
#include "game/sim/aspects.h"

#include <algorithm>
#include <utility>

/// Every copy is built before tick 0 and put away. Spawning brings one out as it was placed.
namespace jw::inline sim {
namespace {

const Spawner& spawnerOf(const World& world, int group) {
    return world.table.wiring.spawners[static_cast<std::size_t>(world.part(group).slot)];
}

SpawnerState& spawnerStateOf(World& world, int group) {
    return world.state.spawners[static_cast<std::size_t>(world.part(group).slot)];
}

bool isSending(const World& world, int index) {
    const Zone* zone = world.part(index).object->as<Zone>();
    return zone && (world.has(index, Flag::Pressed) || world.has(index, Flag::Pulled) ||
                    (isCollected(*zone) && world.has(index, Flag::Spent)));
}

void putAway(World& world, int index) {
    const Part& part = world.part(index);
    if (part.object->kind() == Kind::Joint) {
        breakJoint(world, index);
    } else if (part.object->kind() == Kind::Logic) {
        restartGate(world, index);
    } else if (part.body) {
        wakeMover(world, index);
        switchOffBody(world, index);
        std::erase(world.state.waitingBodies, index);
        std::erase_if(world.state.crumbles, [&](const CrumbleState& it) { return it.part == index; });
    } else if (isSending(world, index)) {
        sendWires(world, index, false);
    } else if (spawnsOf(*part.object) > 0 && std::exchange(spawnerStateOf(world, index), {}).begun) {
        for (const auto& copy : spawnerOf(world, index).copies)
            for (const Spawner::Member& member : copy)
                putAway(world, member.part);
    }
    for (const Flag flag : {Flag::Spent, Flag::Pulled, Flag::Off, Flag::Pressed, Flag::Crumbled})
        world.set(index, flag, false);
    world.set(index, Flag::Gone);
}

void bringOut(World& world, const Spawner::Member& member) {
    const int index = member.part;
    const Part& part = world.part(index);
    world.set(index, Flag::Gone, false);
    startPart(world, index);
    if (part.object->kind() == Kind::Joint) {
        remakeJoint(world, index);
    } else if (part.body) {
        member.start.putBack(*part.body);
        if (member.start.enabled && isDynamic(*part.body)) {
            switchOnBody(world, index);
        } else if (member.start.enabled) {
            world.set(index, Flag::Off);
            switchPart(world, index, true);
        }
    }
}

void spawn(World& world, int group) {
    const Spawner& spawner = spawnerOf(world, group);
    SpawnerState& state = spawnerStateOf(world, group);
    const std::vector<Spawner::Member>& copy = spawner.copies[static_cast<std::size_t>(state.next)];
    state = {(state.next + 1) % static_cast<int>(spawner.copies.size()), true};
    // The joints of a copy that is taken back have not broken.
    const std::size_t events = world.scratch.events.size();
    for (const Spawner::Member& member : copy)
        putAway(world, member.part);
    world.scratch.events.resize(events);
    for (const Spawner::Member& member : copy)
        bringOut(world, member);
    world.note(EventType::Spawn, world.part(group).handle,
               copy.empty() ? world.state.hero.position : world.part(copy.front().part).object->position);
}

} // namespace

void putAwaySpawned(World& world) {
    for (const int index : world.table.spawned)
        putAway(world, index);
}

void spawnWhatIsDue(World& world) {
    if (world.scratch.spawns.empty())
        return;
    std::vector<int> groups = std::exchange(world.scratch.spawns, {});
    std::ranges::sort(groups);
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
    for (const int group : groups)
        if (world.present(group))
            spawn(world, group);
}

} // namespace jw::inline sim
