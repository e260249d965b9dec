#pragma once

#include "game/solver/solver.h"

namespace jw::inline solver {

/// With what Trap::object then is.
enum class TrapCause : std::uint8_t {
    Pit,        ///< Its floor.
    Pickup,     ///< One that was left behind, and that the goal needs.
    Key,        ///< The one that was left behind.
    KeySpent,   ///< The gate that took it.
    Ability,    ///< The pickup that gives it.
    Switch,     ///< The lever, plate or trigger that was left behind.
    Crate,      ///< The one that is of no use where it is.
    Crumbled,   ///< The body.
    Removed,    ///< The ground that a wire took away.
    DoorShut,   ///< The body or hazard that has come into the way.
    MoverGone,  ///< The platform that does not come back.
    Checkpoint, ///< The one that was lit after any of the above, so that a death does not undo it.
    DeadEnd,    ///< The door by which a level was entered without the means to leave it.
};
/// As `solve` prints it: "pit", "door-shut" and so on.
std::string_view trapCauseName(TrapCause cause);

/// The last moment on the way into a trap from which a way out was found.
struct LastChance {
    int tick = 0;
    Vec2 position;      ///< The player's centre.
    InputScript wayOut; ///< The trap's first `tick` inputs, then on to a win or through a door, perhaps by a death.
};

/// A state that the player can get into, and from which no win and no door was found, with or without deaths.
struct Trap {
    Vec2 position;     ///< The player's centre, standing in it.
    Bounds area;       ///< Round all the places where it stood from then on.
    InputScript input; ///< Leads there from tick 0, perhaps through a death.
    TrapCause cause = TrapCause::Pit;
    Handle object = Handle::None;
    std::vector<Message> words{}; ///< A sentence or two.
    /// Nothing in a level that has no way out even from its start. There a trap is a pit without a death in it.
    std::optional<LastChance> lastChance{};
};

} // namespace jw::inline solver
