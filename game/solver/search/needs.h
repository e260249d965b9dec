#pragma once

#include "game/solver/search/milestones.h"

#include <algorithm>
#include <compare>

namespace jw::inline solver {

/// What must change before the player can go some way.
struct Need {
    enum class Kind : std::uint8_t {
        Cleared, ///< A gate opens, a hazard goes, or a mover that waits sets off.
        Present, ///< A bridge, a ladder, a door or a crate is switched on or spawned.
        Ability,
    };
    Kind kind = Kind::Cleared;
    Handle object = Handle::None;
    Ability ability = Ability::None;
    auto operator<=>(const Need&) const = default; // NOLINT(modernize-use-nullptr): a false alarm on <=>.
};

/// How a need may be met, as the wires, logic gates, keys and pickups say.
struct Remedy {
    bool possible = false;
    Handles zones{}; ///< Any of these is a step towards it. With none, it takes only time.
    int steps = 0;   ///< How many such steps are left.
};
Remedy remedyFor(const Need& need, const LevelFacts& facts, const Milestones& milestones);

/// All that stands in the way at some milestones, and that will not give way by itself.
struct Barriers {
    Barriers(const LevelFacts& facts, const Milestones& milestones);

    bool has(const Need& need) const { return std::ranges::binary_search(unmet, need); }
    bool bars(const Need& need) const { return std::ranges::binary_search(barred, need); }
    /// These, with no hope for that one.
    Barriers barring(const Need& need) const;
    std::uint64_t key() const;

    Abilities abilities;
    std::vector<Need> unmet;  ///< In order.
    std::vector<Need> barred; ///< Those of them that have no remedy.
};

} // namespace jw::inline solver
