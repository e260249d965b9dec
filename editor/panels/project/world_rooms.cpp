#include "editor/panels/project/world_rooms.h"

#include "editor/document/open_project.h"
#include "game/project/world_layout.h"

namespace jw::inline panels {
namespace {

std::vector<RoomLink> linksBetween(const std::vector<Room>& rooms, const GameSource& game) {
    std::map<std::string, std::size_t> byPath;
    for (std::size_t i = 0; i < rooms.size(); ++i)
        byPath.emplace(rooms[i].path, i);
    const auto endOf = [&](const RoomSpot& spot) -> std::optional<RoomSpot> {
        const Zone& zone = *rooms[spot.room].card.exits[spot.exit].as<Zone>();
        const bool isDoor = zone.type == ZoneType::Door;
        const auto room = byPath.find(game.pathFrom(rooms[spot.room].path, isDoor ? zone.to : zone.next));
        if (room == byPath.end() || (isDoor && zone.to.empty() && zone.at.empty()))
            return std::nullopt;
        const Level& there = rooms[room->second].card.exits;
        if (!isDoor || zone.at.empty())
            return RoomSpot{room->second, there.player()};
        if (!isZoneOf(there.find(zone.at), ZoneType::Door))
            return std::nullopt;
        return RoomSpot{room->second, there.handleOf(zone.at)};
    };
    std::vector<RoomLink> links;
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        for (const Handle exit : rooms[i].card.exits.ofKind(Kind::Zone)) {
            const RoomSpot from{i, exit};
            const std::optional<RoomSpot> to = endOf(from);
            if (!to)
                continue;
            const bool bothWays = to->exit != rooms[to->room].card.exits.player() && endOf(*to) == from;
            if (!bothWays || std::pair(i, exit) < std::pair(to->room, to->exit))
                links.push_back({from, *to, bothWays});
        }
    }
    return links;
}

} // namespace

Vec2 WorldRooms::positionOf(const RoomSpot& spot) const {
    const Room& room = rooms[spot.room];
    return spot.exit == Handle::None ? room.bounds().centre() : room.positionOf(spot.exit);
}

std::optional<RoomSpot> WorldRooms::at(Vec2 point, double reach) const {
    std::optional<RoomSpot> door;
    std::optional<RoomSpot> room;
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        if (rooms[i].bounds().contains(point))
            room = RoomSpot{i};
        for (const Handle exit : rooms[i].card.exits.handles()) {
            if (const double away = distance(point, rooms[i].positionOf(exit));
                away <= reach && isZoneOf(&rooms[i].card.exits[exit], ZoneType::Door)) {
                reach = away;
                door = RoomSpot{i, exit};
            }
        }
    }
    return door ? door : room;
}

Bounds WorldRooms::bounds() const {
    Bounds all;
    for (const Room& room : rooms)
        all.add(room.bounds());
    return all;
}

WorldRooms worldRoomsOf(const OpenProject& project, const LevelCards& cards) {
    if (!project.file())
        return {};
    const GameSource game = project.game();
    const std::vector<std::string>& listed = cards.listed();
    std::vector<Bounds> extents;
    extents.reserve(listed.size());
    for (const std::string& path : listed)
        extents.push_back(cards.of(path).extent);
    const Points origins = worldLayout(*game.project, extents);
    WorldRooms world;
    std::set<std::string> seen{""};
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (seen.insert(listed[i]).second)
            world.rooms.push_back({i, listed[i], origins[i], cards.of(listed[i]), listed[i] == game.start});
    }
    world.links = linksBetween(world.rooms, game);
    return world;
}

} // namespace jw::inline panels
