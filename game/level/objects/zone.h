#pragma once

#include "game/base/math.h"
#include "game/level/objects/abilities.h"
#include "game/level/objects/logic.h"

#include <optional>

namespace jw::inline level {

enum class ZoneType : std::uint8_t {
    Goal,
    Hazard,
    Checkpoint,
    Pickup,
    Trigger,
    Plate,
    Ladder,
    Wind,
    Door,
    Key,
    Lever,
    Sign,
    Camera
};

/// What trips a trigger or a plate. Impact: bodies that collide inside the zone faster than its threshold.
enum class Tripper : std::uint8_t { Player, Crate, PlayerOrCrate, Platform, Shot, Impact, Anything };

/// What the camera does while the player is in a camera zone.
enum class CameraMode : std::uint8_t {
    Room,   ///< It follows the player, but shows nothing outside the zone.
    Lock,   ///< It stays on the zone's centre.
    Follow, ///< As elsewhere, at the zone's view height.
};

struct Zone {
    ZoneType type = ZoneType::Goal;
    Tripper by = Tripper::PlayerOrCrate;
    bool once = false;                  ///< Fires only the first time.
    bool hold = false;                  ///< Takes back a start, pause, reversal or motor switch when it is released.
    bool enabled = true;                ///< Otherwise it waits for a wire to switch it on.
    bool seamless = false;              ///< Of a door: unseen, and the player keeps its speed and its place along it.
    Ability gives = Ability::None;      ///< Of a pickup.
    KeyColour colour = KeyColour::Gold; ///< Of a key.
    CameraMode camera = CameraMode::Room;
    int count = 1;   ///< How many things must be in it at once.
    int pickups = 0; ///< How many pickups a goal needs.
    Vec2 size{1, 1};
    std::string on; ///< The body that it rides on. Its own position stays in the world, as placed.
    Vec2 hitboxOffset;
    std::optional<double> hitboxWidth; ///< Default: the zone's own.
    std::optional<double> hitboxHeight;
    double threshold = 3;  ///< The speed of an impact.
    Vec2 wind{0, 30};      ///< An acceleration, in the zone's frame.
    std::string next;      ///< A goal's next level: a file.
    std::string to;        ///< A door's level: a file. Empty for its own.
    std::string at;        ///< The id of a door in that level. Empty for where its player starts.
    std::string text;      ///< Of a sign.
    double viewHeight = 0; ///< Of a camera zone; 0 is the level's.
    std::vector<Wire> wires;

    static void describe(ObjectRows& table);
    bool operator==(const Zone&) const = default;
    Vec2 hitboxSize() const { return {hitboxWidth.value_or(size.x), hitboxHeight.value_or(size.y)}; }
};

} // namespace jw::inline level
