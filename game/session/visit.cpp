#include "game/session/visit.h"

#include "game/base/digest.h"
#include "game/project/played_level.h"

namespace jw::inline session {

bool Visit::isWon(const Simulation& simulation) const {
    return simulation.won() && exitTaken(simulation, whole) == Handle::None;
}

Frame Visit::frameOf(const Simulation& simulation) const {
    Frame frame = simulation.frame();
    frame.tick += firstTick;
    frame.playTicks += firstTick;
    frame.visit = entry.visit;
    frame.won = isWon(simulation);
    return frame;
}

void Visit::addEvents(const Simulation& simulation, std::vector<Event>& events) const {
    for (Event event : simulation.events()) {
        event.tick += firstTick;
        event.visit = entry.visit;
        if (event.type == EventType::Won && !isWon(simulation))
            event.type = EventType::Door;
        events.push_back(event);
    }
}

std::uint64_t Visit::hashOf(const Simulation& simulation) const {
    return entry.visit == 0 ? simulation.hash() : Digest(simulation.hash()).add(digestOf(entry.memory)).value();
}

Result<Blueprint> readBlueprint(const GameSource& game, const std::string& path, const Cancelled& cancelled) {
    const Result<Level> level = loadPlayedLevel(game, path);
    Result<Blueprint> blueprint = level ? Blueprint::of(*level, cancelled) : level.problem();
    if (!blueprint)
        return foundIn(path, blueprint.problem());
    return blueprint;
}

const Blueprint* GameLevels::find(const std::string& path) const {
    const auto found = read_.find(path);
    return found == read_.end() ? nullptr : &found->second;
}

Result<Blueprint> GameLevels::blueprintOf(const std::string& path, const Cancelled& cancelled) {
    if (const Blueprint* known = find(path))
        return *known;
    Result<Blueprint> blueprint = readBlueprint(*game_, path, cancelled);
    if (blueprint)
        offer(path, *blueprint);
    return blueprint;
}

Result<VisitPtr> GameLevels::firstVisit(Entry entry, std::optional<Vec2> start, const Cancelled& cancelled) {
    const Result<Blueprint> blueprint = blueprintOf(entry.path, cancelled);
    if (!blueprint)
        return blueprint.problem();
    return std::make_shared<const Visit>(Visit{std::move(entry), *blueprint, 0, start, game_->whole});
}

Result<VisitPtr> GameLevels::nextVisit(const Visit& visit, const Simulation& simulation) {
    std::optional<Entry> entry = nextEntry(*game_, visit.entry, simulation);
    if (!entry)
        return VisitPtr();
    const auto leadsNowhere = [&](std::string_view code, const char* text) {
        const Handle exit = exitTaken(simulation, visit.whole);
        const Message message{text, {visit.level()[exit].id, game_->nameOf(entry->path), entry->arrival.door}};
        return foundIn(visit.entry.path, problemAbout(visit.level(), exit, Severity::Error, code, message));
    };
    const Result<Blueprint> blueprint = blueprintOf(entry->path, {});
    if (!blueprint && blueprint.problem().code == "cannot-read" && !game_->files->exists(entry->path))
        return leadsNowhere("missing-level", JW_TEXT("\"%1\" leads to \"%2\", which does not exist"));
    if (!blueprint)
        return blueprint.problem();
    const Level& level = blueprint->level();
    if (level.player() == Handle::None)
        return leadsNowhere("no-player", JW_TEXT("\"%1\" leads to \"%2\", which has no player"));
    if (!entry->arrival.door.empty()) {
        const Object* found = level.find(entry->arrival.door);
        const Zone* door = found ? found->as<Zone>() : nullptr;
        if (!door || door->type != ZoneType::Door)
            return leadsNowhere("missing-door", JW_TEXT("\"%1\" leads to \"%2\", which has no door \"%3\""));
    }
    return std::make_shared<const Visit>(
        Visit{std::move(*entry), *blueprint, visit.firstTick + simulation.ticks(), std::nullopt, visit.whole});
}

} // namespace jw::inline session
