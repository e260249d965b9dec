#pragma once

#include "game/base/math.h"
#include "game/level/objects/extras.h"

#include <optional>

namespace jw::inline level {

enum class ZoneType : std::uint8_t { Goal, Hazard, Checkpoint, Pickup, Trigger, Plate, Ladder, Wind };

/// What trips a trigger or a plate. Impact: bodies that collide inside the zone faster than its threshold.
enum class Tripper : std::uint8_t { Player, Crate, PlayerOrCrate, Platform, Shot, Impact, Anything };

enum class WireAction : std::uint8_t { Start, Pause, Reverse, MotorOn, MotorOff, MotorToggle, Break, Remove };

/// What a zone does to another object when it is tripped or collected.
struct Wire {
    std::string target;
    WireAction action = WireAction::Start;
    Foreign foreign;
    bool operator==(const Wire&) const = default;
};

struct Zone {
    ZoneType type = ZoneType::Goal;
    Tripper by = Tripper::PlayerOrCrate;
    bool once = false; ///< Fires only the first time.
    bool hold = false; ///< Takes back a start, pause, reversal or motor switch when it is released.
    int count = 1;     ///< How many things must be in it at once.
    int pickups = 0;   ///< How many pickups a goal needs.
    Vec2 size{1, 1};
    std::string on; ///< The body that it rides on. Its own position stays in the world, as placed.
    Vec2 hitboxOffset;
    std::optional<double> hitboxWidth; ///< Default: the zone's own.
    std::optional<double> hitboxHeight;
    double threshold = 3; ///< The speed of an impact.
    Vec2 wind{0, 30};     ///< An acceleration, in the zone's frame.
    std::string next;     ///< A goal's next level: a file.
    std::vector<Wire> wires;

    static void describe(ObjectRows& table);
    bool operator==(const Zone&) const = default;
    Vec2 hitboxSize() const { return {hitboxWidth.value_or(size.x), hitboxHeight.value_or(size.y)}; }
};

} // namespace jw::inline level
