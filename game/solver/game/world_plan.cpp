#include "game/solver/game/world_plan.h"

#include "game/project/played_level.h"
#include "game/solver/map/objective.h"

#include <algorithm>

namespace jw::inline solver {

Arrival Room::essenceOf(Arrival arrival) const {
    Inventory& held = arrival.inventory;
    held.pickups = std::min(held.pickups, pickupsNeeded);
    held.deaths = 0;
    std::ranges::transform(held.keys, gates, held.keys.begin(),
                           [](int keys, int most) { return std::min(keys, most); });
    // Only a button that does something when it is pressed anew.
    for (const Button button : {Button::Left, Button::Right, Button::Down})
        arrival.held.set(button, false);
    return arrival;
}

bool Holdings::includes(const Holdings& other) const {
    return (other.abilities.bits & ~abilities.bits) == 0 && pickups >= other.pickups &&
           std::ranges::equal(keys, other.keys, std::greater_equal<>()) && std::ranges::includes(done, other.done);
}

WorldPlan::WorldPlan(const GameSource& game, const std::vector<GameObject>& without, const Cancelled& cancelled) {
    roomAt(game, game.start);
    if (game.whole)
        for (const std::string& path : game.levels)
            roomAt(game, path);
    for (std::size_t i = 0; i < rooms.size() && !cancelled(); ++i) {
        const Result<Level> level = loadPlayedLevel(game, rooms[i].path);
        rooms[i].blueprint = level ? Blueprint::of(*level, cancelled) : level.problem();
        if (!rooms[i].blueprint)
            continue;
        for (const GameObject& object : without)
            if ((object.path.empty() || object.path == rooms[i].path) && level->find(object.id))
                rooms[i].without.push_back(object.id);
        addObjects(game, i);
    }
    for (Room& room : rooms)
        std::erase_if(room.exits, [this](const Exit& exit) { return exit.to && !rooms[exit.to->room].blueprint; });
}

std::size_t WorldPlan::roomAt(const GameSource& game, const std::string& path) {
    const auto [known, fresh] = byName_.try_emplace(game.nameOf(path), rooms.size());
    if (fresh)
        rooms.push_back({path, known->first, cancelledProblem()});
    return known->second;
}

void WorldPlan::addObjects(const GameSource& game, std::size_t index) {
    // More rooms are added meanwhile.
    Room room = rooms[index];
    const Level& level = room.blueprint->level();
    const Objective avoiding(level, {.without = room.without});
    std::vector<Exit> endings;
    bool leadsOn = false;
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        if (const Body* body = object.as<Body>(); body && body->key != KeyColour::None)
            ++room.gates[static_cast<std::size_t>(body->key)];
        const Zone* zone = object.as<Zone>();
        if (!zone || avoiding.avoids(handle))
            continue;
        const bool isGoal = zone->type == ZoneType::Goal;
        room.pickupsNeeded = std::max(room.pickupsNeeded, isGoal ? zone->pickups : 0);
        if (isGoal && (!game.whole || zone->next.empty())) {
            endings.push_back({object.id, {}, zone->pickups});
        } else if (isGoal || zone->type == ZoneType::Door) {
            const Port to{roomAt(game, levelBehind(game, room.path, object)), isGoal ? "" : zone->at};
            room.exits.push_back({object.id, to, isGoal ? zone->pickups : 0});
            leadsOn = leadsOn || isGoal;
        } else if (zone->type == ZoneType::Key || (isPickup(&object) && zone->gives != Ability::None)) {
            room.prizes.push_back(object.id);
        } else if (!worksSomething(*zone)) {
            room.trifles.push_back(object.id);
        } else if (isPickup(&object) || zone->type == ZoneType::Lever || (zone->once && !zone->hold)) {
            room.switches.push_back(object.id);
        }
        if (isPickup(&object) && zone->gives == Ability::None)
            room.coins.push_back(object.id);
    }
    if (!leadsOn && !endings.empty())
        endings = {{"", {}, std::ranges::min(endings, {}, &Exit::pickups).pickups}};
    room.exits.insert(room.exits.begin(), endings.begin(), endings.end());
    for (std::vector<std::string>* ids : {&room.prizes, &room.coins, &room.switches, &room.trifles})
        std::ranges::sort(*ids);
    pickupsNeeded = std::max(pickupsNeeded, room.pickupsNeeded);
    rooms[index] = std::move(room);
}

Holdings WorldPlan::holdingsOf(const Memory& memory) const {
    Holdings holdings{
        memory.inventory.abilities, memory.inventory.keys, std::min(memory.inventory.pickups, pickupsNeeded), {}};
    for (const auto& entry : memory.done) {
        const Room& room = rooms[byName_.at(entry.first)];
        for (const std::string& id : entry.second)
            if (!std::ranges::binary_search(room.trifles, id))
                holdings.done.push_back(room.name + '/' + id);
    }
    std::ranges::sort(holdings.done);
    return holdings;
}

Arrival WorldPlan::arrivalAt(const Port& port, const Memory& memory) const {
    Arrival arrival{.inventory = memory.inventory, .door = port.door};
    if (const auto done = memory.done.find(rooms[port.room].name); done != memory.done.end())
        arrival.done = done->second;
    return arrival;
}

} // namespace jw::inline solver
