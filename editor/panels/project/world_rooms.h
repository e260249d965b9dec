#pragma once

#include "editor/panels/project/level_cards.h"
#include "game/draw/viewport.h"

class QPainter;
class QPalette;

namespace jw::inline panels {

/// A listed level where it lies on the world map.
struct Room {
    std::size_t place = 0; ///< In the project's list.
    std::string path;
    Vec2 origin;
    LevelCard card;
    bool isStart = false;

    Bounds bounds() const { return {card.extent.min + origin, card.extent.max + origin}; }
    /// Of one of the card's exits.
    Vec2 positionOf(Handle exit) const { return origin + card.exits[exit].position; }
};

struct RoomSpot {
    std::size_t room = 0;
    Handle exit = Handle::None;
    bool operator==(const RoomSpot&) const = default;
};

/// A door or a goal, and where it leads: to a door, or to where the player starts.
struct RoomLink {
    RoomSpot from;
    RoomSpot to;
    bool bothWays = false;
};

struct WorldRooms {
    std::vector<Room> rooms; ///< A level that is listed twice has one.
    std::vector<RoomLink> links;

    Vec2 positionOf(const RoomSpot& spot) const;
    /// The nearest door within reach of that point of the world, or else the topmost room there.
    std::optional<RoomSpot> at(Vec2 point, double reach) const;
    Bounds bounds() const;
};

WorldRooms worldRoomsOf(const OpenProject& project, const LevelCards& cards);

/// What the pointer is doing on the map.
struct WorldMarks {
    std::string selected;
    std::optional<RoomSpot> hovered;
    std::optional<RoomSpot> linkFrom;
    Vec2 linkTo;
};

/// In layers: the rooms, then the links and doors, then the names.
void paintWorld(QPainter& painter, const QPalette& palette, const Viewport& view, const WorldRooms& world,
                const WorldMarks& marks, const OpenProject& project);

} // namespace jw::inline panels
