#pragma once

#include "game/level/objects/pictures.h"

/// The designer's own sounds and looks, in place of the built-in ones.
namespace jw::inline level {

enum class SoundCue : std::uint8_t {
    Music,
    TitleMusic,
    Jump,
    Land,
    Dash,
    Hurt,
    Death,
    Respawn,
    Pickup,
    Ability,
    Key,
    Unlock,
    Checkpoint,
    Switch,
    Door,
    Won,
    Shot,
    Turret,
    Hit,
    Defeat,
    Spring,
    Crumble,
    Break,
    Spawn,
    Teleport,
    MenuMove,
    MenuPick,
};
inline constexpr std::size_t soundCueCount = static_cast<std::size_t>(SoundCue::MenuPick) + 1;

struct Sound {
    SoundCue cue = SoundCue::Music;
    std::string file; ///< Empty for silence.
    double volume = 1;

    static void describe(ObjectRows& table);
    bool operator==(const Sound&) const = default;
};

enum class LookRole : std::uint8_t {
    Pickup,
    Goal,
    Hazard,
    Checkpoint,
    CheckpointLit,
    Key,
    Gate,
    Door,
    Lever,
    LeverPulled,
    Plate,
    PlatePressed,
    Sign,
    Ladder,
    Enemy,
    Walker,
    Turret,
    Shot,
    Crate,
    Platform,
};
inline constexpr std::size_t lookRoleCount = static_cast<std::size_t>(LookRole::Platform) + 1;

/// The picture of every object of one sort that carries no sprite of its own.
struct Look {
    LookRole role = LookRole::Pickup;
    Sprite picture; ///< Its size is in shares of the object's.

    static void describe(ObjectRows& table);
    bool operator==(const Look&) const = default;
};

} // namespace jw::inline level
