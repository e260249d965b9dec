#pragma once

#include "game/solver/game/game_proof.h"

#include <QString>

namespace jw::inline playtest {

/// How the game first comes into a level, which is where the search of that level begins.
struct LeadIn {
    std::string origin{}; ///< The project's file; empty if the level is searched from its own start.
    InputScript input{};  ///< From the start of the project.
    Arrival arrival{};
    std::string folder{};   ///< The level's.
    std::string cameFrom{}; ///< The real path of the level before it.
    bool unreached = false; ///< The project lists it, but no way into it was found.

    /// To a goal, or to a door that leads on: not to the level that the game came from, unless that is
    /// the only way out, and never only to the start.
    RouteAim aim(const Level& level) const;
    /// What plays that script of the level, from `origin`.
    Recording recordingFor(const InputScript& script) const;
};

/// Whether it is a door that has not been led anywhere, and so only puts the player back at the start.
bool isUnjoinedDoor(const Object& object);

/// Blocks while it searches. A level that `game` does not list is entered at its own start.
LeadIn findLeadIn(const GameSource& game, const std::string& level, const SearchLimits& limits, RouteCache& cache,
                  const Cancelled& cancelled);

/// The abilities and keys, in the user's language; empty for none.
QString heldWords(const Inventory& inventory);

} // namespace jw::inline playtest
