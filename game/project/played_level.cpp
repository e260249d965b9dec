#include "game/project/played_level.h"

#include "game/project/inheritance.h"

#include <algorithm>

namespace jw::inline project {
namespace {

constexpr std::string_view lentPlayerId = "player-at-the-door";

} // namespace

Handle firstDoorOf(const Level& level) {
    const Handles zones = level.ofKind(Kind::Zone);
    const auto door = std::ranges::find_if(zones, [&](Handle it) { return isZoneOf(&level[it], ZoneType::Door); });
    return door == zones.end() ? Handle::None : *door;
}

bool borrowsPlayer(const GameSource& game, const std::string& path, const Level& level) {
    return level.player() == Handle::None && (path != game.start || game.startsMidway) &&
           firstDoorOf(level) != Handle::None;
}

Level playedLevel(const GameSource& game, const std::string& path, Level level) {
    if (!borrowsPlayer(game, path, level))
        return level;
    level.add(Object::make(std::string(lentPlayerId), level[firstDoorOf(level)].position, Player()));
    if (game.project) {
        EditBuilder edit(level);
        followProject(edit, folderOf(path), {game.projectPath, *game.project}, *game.files);
        level.apply(edit.finish());
    }
    return level;
}

Result<Level> loadPlayedLevel(const GameSource& game, const std::string& path) {
    Result<Level> level = game.load(path);
    if (level)
        *level = playedLevel(game, path, std::move(*level));
    return level;
}

bool hasLentPlayer(const Level& level) {
    return level.player() != Handle::None && level[level.player()].id == lentPlayerId;
}

} // namespace jw::inline project
