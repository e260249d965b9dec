#pragma once

#include "game/level/input_script.h"

namespace jw::inline sim {

/// What the player carries from level to level.
struct Inventory {
    Abilities abilities;                    ///< From pickups, beside those that its feel gives.
    std::array<int, keyColourCount> keys{}; ///< How many of each KeyColour.
    int pickups = 0;
    int deaths = 0;
    int wounds = 0; ///< The hit points that it has lost.
    bool operator==(const Inventory&) const = default;
};

/// How the player comes into a level in the course of a game. Ids that the level does not have are passed over.
struct Arrival {
    Inventory inventory{};
    /// The sorted ids of what lasts from earlier visits: collected pickups and keys, opened gates, pulled levers and
    /// spent triggers. Their wires have done their work before tick 0.
    std::vector<std::string> done{};
    std::string door{};       ///< The player starts and respawns at its centre. It works once the player has left it.
    std::string checkpoint{}; ///< In place of the door, for a game that is continued.
    Buttons held{};           ///< As it left, so that a held jump is no new press.
    bool facesLeft = false;
    bool seamless = false; ///< It came through an open edge, and keeps these two.
    Vec2 offset{};         ///< From the centre of the door that it left by.
    Vec2 velocity{};
    bool operator==(const Arrival&) const = default;
};

} // namespace jw::inline sim
