#pragma once

#include "game/level/objects/extras.h"

namespace jw::inline level {

enum class WireAction : std::uint8_t {
    Start,
    Pause,
    Reverse,
    MotorOn,
    MotorOff,
    MotorToggle,
    Break,
    Remove,
    Signal, ///< The sender is an input of a logic gate.
    Reset,  ///< Of a toggle, a counter, a delay or a timer.
    Show,
    Hide,
    SwitchOn,
    SwitchOff,
    Spawn,
    Teleport, ///< The player, to the target.
    Play,     ///< A speaker's sound.
    Look,     ///< The camera goes to the target.
};

/// What a zone or a logic gate does to another object when it is tripped, collected or turned on.
struct Wire {
    std::string target;
    WireAction action = WireAction::Start;
    Foreign foreign;
    double seconds = 0; ///< How long a fade takes, or the camera stays.
    bool operator==(const Wire&) const = default;
};

enum class LogicType : std::uint8_t { And, Or, Not, Toggle, Counter, Delay, Timer };

/// A logic gate. Its inputs are the wires that signal to it; it is on or off, and acts through wires of its own.
struct Logic {
    LogicType type = LogicType::And;
    bool hold = true;      ///< Takes its wires' actions back when it goes off.
    bool startsOn = false; ///< Of a toggle.
    int count = 2;         ///< Of a counter.
    double seconds = 1;    ///< Of a delay or a timer.
    double lasts = 0;      ///< Of a delay or a timer: for how long it is then on.
    std::vector<Wire> wires;

    static void describe(ObjectRows& table);
    bool operator==(const Logic&) const = default;
};

/// A sound that wires play.
struct Speaker {
    std::string file;
    double volume = 1;

    static void describe(ObjectRows& table);
    bool operator==(const Speaker&) const = default;
};

} // namespace jw::inline level
