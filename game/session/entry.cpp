#include "game/session/entry.h"

#include "game/sim/simulation.h"

#include <algorithm>

namespace jw::inline session {
namespace {

class NoFiles : public FileSystem {
public:
    Result<std::string> readText(const std::string&) const override {
        return Problem{.code = "cannot-read", .message = {JW_TEXT("there is no such file")}};
    }
    bool exists(const std::string&) const override { return false; }
    bool isLink(const std::string&) const override { return false; }
    std::string realPath(const std::string& path) const override { return path; }
    std::vector<std::string> filesIn(const std::string&, std::string_view) const override { return {}; }
};

Memory memoryAfter(const GameSource& game, const Entry& entry, const Arrival& departure, int ticks) {
    Memory memory = entry.memory;
    memory.inventory = departure.inventory;
    if (!departure.done.empty())
        memory.done[game.nameOf(entry.path)] = departure.done;
    else
        memory.done.erase(game.nameOf(entry.path));
    memory.ticks = std::min(memory.ticks, std::numeric_limits<int>::max() - ticks) + ticks;
    return memory;
}

} // namespace

Entry entryInto(const GameSource& game, const std::string& path, Memory memory) {
    const std::string name = game.nameOf(path);
    Arrival arrival{memory.inventory};
    if (const auto done = memory.done.find(name); done != memory.done.end())
        arrival.done = done->second;
    memory.visited.insert(name);
    return {path, std::move(arrival), std::move(memory)};
}

Entry firstEntry(const GameSource& game, Abilities abilities) { return entryInto(game, game.start, {{abilities}}); }

std::optional<Entry> nextEntry(const GameSource& game, const Entry& entry, const Simulation& simulation) {
    const Handle handle = exitTaken(simulation, game.whole);
    if (handle == Handle::None)
        return std::nullopt;
    const Object& exit = simulation.level()[handle];
    Arrival arrival = simulation.departure();
    Entry next =
        entryInto(game, levelBehind(game, entry.path, exit), memoryAfter(game, entry, arrival, simulation.ticks()));
    next.visit = entry.visit + 1;
    if (const Zone& zone = *exit.as<Zone>(); zone.type == ZoneType::Door && !zone.at.empty()) {
        arrival.done = std::move(next.arrival.done);
        arrival.door = zone.at;
        arrival.checkpoint.clear();
        next.arrival = std::move(arrival);
    } else {
        next.arrival.held = arrival.held;
    }
    return next;
}

Entry entryNow(const GameSource& game, const Entry& entry, const Simulation& simulation) {
    const Arrival departure = simulation.departure();
    Entry now = entryInto(game, entry.path, memoryAfter(game, entry, departure, simulation.ticks()));
    now.arrival.door = entry.arrival.door;
    now.arrival.checkpoint = departure.checkpoint;
    now.visit = entry.visit;
    return now;
}

std::string levelBehind(const GameSource& game, const std::string& from, const Object& exit) {
    const Zone* zone = exit.as<Zone>();
    if (zone && zone->type == ZoneType::Door)
        return game.pathFrom(from, zone->to);
    return zone && zone->type == ZoneType::Goal && !zone->next.empty() ? game.pathFrom(from, zone->next) : "";
}

Handle exitTaken(const Simulation& simulation, bool whole) {
    const Handle goal = whole ? simulation.goal() : Handle::None;
    return goal != Handle::None && !simulation.level()[goal].as<Zone>()->next.empty() ? goal : simulation.door();
}

GameSource gameFrom(GameSource game, const std::string& level) {
    game.whole = false;
    game.path = game.start = game.pathFrom(level, {});
    return game;
}

GameSource gameWithoutFiles(Level level) {
    static const NoFiles none;
    return gameOfLevel("/level.jwl", std::move(level), none);
}

} // namespace jw::inline session
