#include "game/solver/game/visit_tree.h"

#include <algorithm>

namespace jw::inline solver {

VisitTree::VisitTree(const GameSource& game, const WorldPlan& plan)
    : game_(game), plan_(plan), reached_(plan.rooms.size()) {
    add({.entry = firstEntry(game)});
}

const Stay& VisitTree::add(Stay stay) {
    Holdings holdings = plan_.holdingsOf(stay.entry.memory);
    stay.stage = static_cast<std::size_t>(std::ranges::find(stages_, holdings, &Stage::holdings) - stages_.begin());
    if (stay.stage == stages_.size())
        stages_.push_back({std::move(holdings)});
    if (const Stay* known = stayAt(stay.port, stay.stage))
        return *known;
    const Stay& added = stays_.emplace_back(std::move(stay));
    stages_[added.stage].stays.push_back(&added);
    byPort_[added.port].push_back(&added);
    reached_[added.port.room] = true;
    return added;
}

const Stay* VisitTree::follow(const Stay& from, const std::shared_ptr<const Solution>& route) {
    const Room& room = plan_.rooms[from.port.room];
    Simulation simulation = std::move(*Simulation::create(*room.blueprint, {.arrival = from.entry.arrival}));
    Inventory& gains = gains_[from.port.room];
    for (const Buttons buttons : route->input) {
        simulation.tick(buttons);
        for (const Event& event : simulation.events()) {
            if (event.type == EventType::Key)
                gains.keys[static_cast<std::size_t>(simulation.level()[event.object].as<Zone>()->colour)] = 1;
            else if (event.type == EventType::Pickup)
                gains.abilities.add(simulation.level()[event.object].as<Zone>()->gives);
        }
    }
    left_.insert(&from);
    const Handle taken = simulation.won() ? simulation.goal() : simulation.door();
    const std::string id = taken == Handle::None ? "" : simulation.level()[taken].id;
    std::optional<Entry> next = nextEntry(game_, from.entry, simulation);
    if (!next && simulation.won() && !win_) {
        win_ = routeTo(from);
        win_->push_back({from.entry, id, from.entry.memory.ticks, route});
    }
    // A door into a level that cannot be played is no exit.
    const auto exit = std::ranges::find(room.exits, id, &Exit::id);
    if (!next || exit == room.exits.end() || !exit->to)
        return nullptr;
    passages_.insert({from.port, &*exit});
    return &add({&from, id, route, std::move(*next), *exit->to});
}

const Stay* VisitTree::stayAt(const Port& port, std::size_t stage) const {
    const auto there = byPort_.find(port);
    if (there == byPort_.end())
        return nullptr;
    const auto found = std::ranges::find(there->second, stage, &Stay::stage);
    return found == there->second.end() ? nullptr : *found;
}

bool VisitTree::isEntered(const Port& port, std::size_t stage) const {
    const auto there = byPort_.find(port);
    return there != byPort_.end() && std::ranges::any_of(there->second, [&](const Stay* stay) {
               return stages_[stage].holdings.includes(stages_[stay->stage].holdings);
           });
}

bool VisitTree::isLeft(const Port& port, std::size_t stage) const {
    const auto there = byPort_.find(port);
    return there != byPort_.end() && std::ranges::any_of(there->second, [&](const Stay* stay) {
               return left_.contains(stay) && stages_[stage].holdings.includes(stages_[stay->stage].holdings);
           });
}

std::set<Port> VisitTree::coveredFor(std::size_t stage, bool orSame) const {
    std::vector<Port> open;
    for (std::size_t other = 0; other < stages_.size(); ++other)
        if ((orSame || other != stage) && stages_[other].holdings.includes(stages_[stage].holdings))
            for (const Stay* stay : stages_[other].stays)
                open.push_back(stay->port);
    std::set<Port> covered;
    while (!open.empty()) {
        const Port port = std::move(open.back());
        open.pop_back();
        if (covered.insert(port).second)
            for (const Exit& exit : plan_.rooms[port.room].exits)
                if (isPassable(port, exit))
                    open.push_back(*exit.to);
    }
    return covered;
}

GameRoute VisitTree::routeTo(const Stay& stay) const {
    GameRoute route;
    for (const Stay* at = &stay; at->parent; at = at->parent)
        route.push_back({at->parent->entry, at->exit, at->parent->entry.memory.ticks, at->route});
    std::ranges::reverse(route);
    return route;
}

} // namespace jw::inline solver
