#include "game/solver/game/detours.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

/// What one visit of a route is for.
struct Purpose {
    const Room* room = nullptr;
    const Exit* exit = nullptr;
    std::vector<std::string> takes{}; ///< What lasts, and may open something.
    bool gains = false;               ///< That, or anything else that changes what is held.
};

std::vector<Purpose> purposesOf(const WorldPlan& plan, const GameRoute& route) {
    std::vector<Purpose> purposes;
    Port port;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const Room& room = plan.rooms[port.room];
        auto exit = std::ranges::find(room.exits, route[i].exit, &Exit::id);
        // Where all goals end the game, the first exit stands for them.
        exit = exit == room.exits.end() ? room.exits.begin() : exit;
        Purpose& purpose = purposes.emplace_back(Purpose{&room, &*exit});
        if (i + 1 == route.size() || !exit->to)
            break;
        const Memory& after = route[i + 1].entry.memory;
        purpose.gains = plan.holdingsOf(after) != plan.holdingsOf(route[i].entry.memory);
        for (const std::string& id : plan.arrivalAt(port, after).done)
            if (!std::ranges::binary_search(route[i].entry.arrival.done, id) &&
                (std::ranges::binary_search(room.prizes, id) || std::ranges::binary_search(room.switches, id) ||
                 (plan.pickupsNeeded > 0 && std::ranges::binary_search(room.coins, id))))
                purpose.takes.push_back(id);
        port = *exit->to;
    }
    return purposes;
}

/// The later visits of the same room that follow with nothing gained elsewhere, each with all that is taken up to it,
/// the latest first; and then the visit itself.
std::vector<std::pair<std::size_t, Purpose>> mergersFrom(const std::vector<Purpose>& purposes, std::size_t first) {
    std::vector<std::pair<std::size_t, Purpose>> mergers;
    Purpose merged{purposes[first].room};
    for (std::size_t i = first; i < purposes.size() && (purposes[i].room == merged.room || !purposes[i].gains); ++i)
        if (purposes[i].room == merged.room) {
            merged.exit = purposes[i].exit;
            merged.takes.insert(merged.takes.end(), purposes[i].takes.begin(), purposes[i].takes.end());
            mergers.emplace_back(i, merged);
        }
    std::ranges::reverse(mergers);
    return mergers;
}

} // namespace

GameRoute withoutDetours(const GameSource& game, const WorldPlan& plan, RoomSearcher& searcher, GameRoute route) {
    constexpr int effort = 1;
    const std::vector<Purpose> purposes = purposesOf(plan, route);
    GameRoute shorter;
    std::optional<Entry> entry = route.front().entry;
    for (std::size_t i = 0; i < purposes.size() && entry; ++i) {
        const Room& room = *purposes[i].room;
        std::shared_ptr<const Solution> way;
        for (const auto& [last, purpose] : mergersFrom(purposes, i)) {
            if (searcher.spent())
                return route;
            const bool isKnown = last == i && room.essenceOf(entry->arrival) == room.essenceOf(route[i].entry.arrival);
            way = isKnown ? route[i].route
                          : searcher.search(room, entry->arrival, purpose.exit, purpose.takes, effort, true);
            if (way->found()) {
                i = last;
                break;
            }
        }
        if (!way->found())
            return route;
        Simulation simulation = std::move(*Simulation::create(*room.blueprint, {.arrival = entry->arrival}));
        for (const Buttons buttons : way->input)
            simulation.tick(buttons);
        const Handle exit = simulation.won() ? simulation.goal() : simulation.door();
        if (exit == Handle::None)
            return route;
        shorter.push_back({*entry, simulation.level()[exit].id, entry->memory.ticks, way});
        entry = nextEntry(game, *entry, simulation);
    }
    return !entry && shorter.size() < route.size() ? shorter : route;
}

} // namespace jw::inline solver
