#include "game/session/saved_game.h"

#include "game/session/entry_record.h"
#include "game/session/level_digest.h"

#include <algorithm>

namespace jw::inline session {
namespace {

constexpr int savedGameVersion = 1;

int likeness(const VisitedLevel& a, const VisitedLevel& b) {
    return (!a.title.empty() && a.title == b.title ? 2 : 0) + (a.zones != 0 && a.zones == b.zones ? 2 : 0) +
           (fileNameOf(a.name) == fileNameOf(b.name) ? 1 : 0);
}

/// The end, unless one of them is more like it than any other.
std::vector<VisitedLevel>::iterator mostLike(const VisitedLevel& lost, std::vector<VisitedLevel>& candidates) {
    const auto like = [&lost](const VisitedLevel& candidate) { return likeness(lost, candidate); };
    const auto best = std::ranges::max_element(candidates, {}, like);
    const bool sure =
        best != candidates.end() && like(*best) > 0 && std::ranges::count(candidates, like(*best), like) == 1;
    return sure ? best : candidates.end();
}

void renameVisited(Entry& entry, VisitedLevel& level, const std::string& name) {
    Memory& memory = entry.memory;
    if (entry.path == level.name)
        entry.path = name;
    if (memory.visited.erase(level.name) > 0)
        memory.visited.insert(name);
    if (auto done = memory.done.extract(level.name))
        memory.done[name] = std::move(done.mapped());
    level.name = name;
}

void findRenamed(SavedGame& saved, const GameSource& game, const std::map<std::string, std::string>& paths) {
    std::map<std::string, std::string> unvisited = paths;
    std::vector<VisitedLevel*> lost;
    for (VisitedLevel& level : saved.visited) {
        unvisited.erase(level.name);
        if (!paths.contains(level.name))
            lost.push_back(&level);
    }
    if (lost.empty())
        return;
    std::vector<VisitedLevel> candidates;
    for (const auto& [name, path] : unvisited) {
        if (const Result<Level> level = game.load(path))
            candidates.push_back({name, level->settings().name, {}, zonesDigest(*level)});
    }
    for (VisitedLevel* level : lost) {
        if (const auto found = mostLike(*level, candidates); found != candidates.end()) {
            renameVisited(saved.entry, *level, found->name);
            candidates.erase(found);
        }
    }
}

} // namespace

std::string gameId(const GameSource& game) {
    if (!game.project)
        return digestText(textDigest(fileNameOf(game.path)));
    if (!game.project->id.empty())
        return game.project->id;
    const std::string name = game.project->name.empty() ? fileNameOf(game.folder) : game.project->name;
    return digestText(textDigest(name + '/' + fileNameOf(game.projectPath)));
}

std::string levelNamed(const GameSource& game, const std::string& name) {
    const auto found =
        std::ranges::find_if(game.levels, [&](const std::string& path) { return game.nameOf(path) == name; });
    return found == game.levels.end() ? game.files->resolvePath(game.folder, name) : *found;
}

Entry namedEntry(const GameSource& game, Entry entry) {
    entry.path = game.nameOf(entry.path);
    return entry;
}

void SavedGame::noteVisit(const std::string& name, const Level& level, const std::string& door) {
    std::erase_if(visited, [&name](const VisitedLevel& each) { return each.name == name; });
    visited.push_back({name, level.settings().name, door, zonesDigest(level)});
}

Entry SavedGame::entryIn(const GameSource& game) const {
    Entry placed = entry;
    placed.path = levelNamed(game, entry.path);
    return placed;
}

Entry SavedGame::entryIn(const GameSource& game, const std::string& name) const {
    Entry into = entryInto(game, levelNamed(game, name), entry.memory);
    into.visit = entry.visit;
    if (const auto known = std::ranges::find(visited, name, &VisitedLevel::name); known != visited.end())
        into.arrival.door = known->door;
    return into;
}

std::string writeSavedGame(const SavedGame& saved) {
    XmlRecord root{.name = "saved-game", .children = {entryRecord(saved.entry)}};
    for (const VisitedLevel& level : saved.visited) {
        XmlRecord& record = root.children.emplace_back(XmlRecord{"place"}).set("level", level.name);
        record.set("title", level.title).set("door", level.door).set("zones", digestText(level.zones));
    }
    return writeRecord(std::move(root), savedGameVersion);
}

Result<SavedGame> readSavedGame(std::string_view utf8) {
    const Result<XmlRecord> root = readRecord(utf8, "saved-game", savedGameVersion);
    if (!root)
        return root.problem();
    RecordValues values;
    SavedGame saved{entryFrom(values.child(*root, "entry"), values), {}};
    for (const XmlRecord& child : root->children) {
        if (child.name == "place")
            saved.visited.push_back(
                {child.text("level"), child.text("title"), child.text("door"), digestFrom(child, "zones", values)});
    }
    if (values.failure())
        return *values.failure();
    return saved;
}

bool fitToGame(SavedGame& saved, const GameSource& game) {
    std::map<std::string, std::string> paths;
    for (const std::string& path : game.levels) {
        if (game.files->exists(path))
            paths[game.nameOf(path)] = path;
    }
    findRenamed(saved, game, paths);
    std::erase_if(saved.visited, [&paths](const VisitedLevel& level) { return !paths.contains(level.name); });
    if (paths.contains(saved.entry.path))
        return true;
    const std::string last = saved.visited.empty() ? game.nameOf(game.start) : saved.visited.back().name;
    saved.entry = namedEntry(game, saved.entryIn(game, last));
    return false;
}

} // namespace jw::inline session
