#include "game/project/door_problems.h"

#include "game/level/edits/references.h"
#include "game/level/properties/values.h"
#include "game/project/played_level.h"

#include <algorithm>

namespace jw::inline project {
namespace {

bool leadsOn(const Zone& zone) {
    return zone.type == ZoneType::Door || (zone.type == ZoneType::Goal && !zone.next.empty());
}

/// By its id, since the level may have been edited since it was checked.
Fix changingDoor(const char* label, const std::string& id, std::function<void(Zone&)> change) {
    return {label, [id, change = std::move(change)](EditBuilder& edit) {
                if (isZoneOf(edit.level().find(id), ZoneType::Door))
                    change(*edit.change(edit.level().handleOf(id)).as<Zone>());
            }};
}

Fix removingDoor(const std::string& id) {
    return {JW_TEXT("Remove the door"),
            [id](EditBuilder& edit) { removeWithDependants(edit, Handles{edit.level().handleOf(id)}); }};
}

Problem missingDoor(const Level& level, Handle handle, const Level& there, const std::string& name) {
    const Object& door = level[handle];
    const Zone& zone = *door.as<Zone>();
    std::vector<std::string_view> ids;
    for (const Handle other : there.ofKind(Kind::Zone)) {
        if (isZoneOf(&there[other], ZoneType::Door) && (!zone.to.empty() || there[other].id != door.id))
            ids.push_back(there[other].id);
    }
    const std::string nearest(nearestName(excerpt(zone.at), ids));
    const char* text = nearest.empty() ? JW_TEXT("\"%1\" leads to the door \"%2\", but \"%3\" has no door; add one "
                                                 "there, or leave out at to arrive where its player starts")
                                       : JW_TEXT("\"%1\" leads to the door \"%2\", which \"%3\" does not have; the "
                                                 "nearest that it has is \"%4\"");
    Problem problem = problemAbout(level, handle, Severity::Error, "missing-door",
                                   {text, {displayName(door), excerpt(zone.at), name, nearest}});
    problem.fix =
        changingDoor(nearest.empty() ? JW_TEXT("Arrive where the player starts") : JW_TEXT("Use the nearest door"),
                     door.id, [nearest](Zone& changed) { changed.at = nearest; });
    return problem;
}

} // namespace

Level exitsOf(const Level& level) {
    Level exits;
    for (const Handle handle : level.ofKind(Kind::Zone)) {
        if (leadsOn(*level[handle].as<Zone>()))
            exits.add(level[handle]);
    }
    if (level.player() != Handle::None)
        exits.add(level[level.player()]);
    return exits;
}

void DoorCheck::know(const std::string& path, const Level& level) { exits_.emplace(path, exitsOf(level)); }

const Result<Level>& DoorCheck::exitsAt(const std::string& path) {
    if (const auto known = exits_.find(path); known != exits_.end())
        return known->second;
    const Result<Level> level = game_.load(path);
    return exits_.emplace(path, level ? Result<Level>(exitsOf(*level)) : level.problem()).first->second;
}

Problem DoorCheck::missingLevel(const Level& level, Handle door, const std::string& path, const Problem& why) const {
    const FileSystem& files = *game_.files;
    const std::string folder = folderOf(path);
    const std::string& to = level[door].as<Zone>()->to;
    Problem problem = problemAbout(level, door, Severity::Error, "missing-level",
                                   {JW_TEXT("\"%1\" leads to \"%2\", which cannot be read as a level; mend that file, "
                                            "or remove the door"),
                                    {displayName(level[door]), excerpt(to)}});
    problem.fix = removingDoor(level[door].id);
    if (why.code != "cannot-read")
        return problem;
    std::vector<std::string> others;
    for (const std::string& other : game_.project ? game_.levels : files.filesIn(folder, ".jwl")) {
        if (other != path && files.exists(other))
            others.push_back(files.storedPath(folder, other));
    }
    const std::string nearest(nearestName(excerpt(to), {others.begin(), others.end()}));
    problem.message.text = JW_TEXT("\"%1\" leads to the level \"%2\", which is missing; make it, or remove the door");
    if (nearest.empty())
        return problem;
    problem.message = {JW_TEXT("\"%1\" leads to the level \"%2\", which is missing; the nearest name is \"%3\""),
                       {displayName(level[door]), excerpt(to), nearest}};
    problem.fix =
        changingDoor(JW_TEXT("Use the nearest level"), level[door].id, [nearest](Zone& zone) { zone.to = nearest; });
    return problem;
}

Failure DoorCheck::checkExit(const Level& level, Handle handle, const std::string& path) {
    const Zone& zone = *level[handle].as<Zone>();
    const bool isDoor = zone.type == ZoneType::Door;
    const std::string& stored = isDoor ? zone.to : zone.next;
    const std::string target = game_.pathFrom(path, stored);
    const auto about = [&](Severity severity, std::string_view code, const char* text) {
        return problemAbout(level, handle, severity, code, {text, {displayName(level[handle]), excerpt(stored)}});
    };
    if (isDoor && !exitsAt(target))
        return missingLevel(level, handle, path, exitsAt(target).problem());
    if (game_.project && target != path && std::ranges::find(game_.levels, target) == game_.levels.end())
        return about(Severity::Error, unlistedLevelCode,
                     JW_TEXT("\"%1\" leads to \"%2\", which the project does not list; add it to the project"));
    if (!isDoor)
        return std::nullopt;
    const Level& there = *exitsAt(target);
    if (!zone.at.empty() &&
        std::ranges::none_of(there.withId(zone.at), [&](Handle it) { return isZoneOf(&there[it], ZoneType::Door); }))
        return missingDoor(level, handle, there, stored.empty() ? fileNameOf(path) : stored);
    if (target != path && there.player() == Handle::None && firstDoorOf(there) == Handle::None)
        return about(Severity::Warning, "no-player-there",
                     JW_TEXT("\"%1\" leads to \"%2\", which has no player; place one there"));
    return std::nullopt;
}

Problems DoorCheck::of(const Level& level, const std::string& path) {
    know(path, level);
    Problems found;
    for (const Handle handle : level.ofKind(Kind::Zone)) {
        if (Failure problem = leadsOn(*level[handle].as<Zone>()) ? checkExit(level, handle, path) : Failure())
            found.push_back(std::move(*problem));
    }
    return found;
}

} // namespace jw::inline project
