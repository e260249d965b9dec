#pragma once

#include "game/solver/survey/referee.h"
#include "game/solver/survey/trap.h"

namespace jw::inline solver {

struct Blame {
    TrapCause cause = TrapCause::Pit;
    Handle object = Handle::None;
};

/// A replay in a new simulation. A cancel cuts it short.
Trail trailOf(SearchContext& context, std::span<const Buttons> input);

/// Finds where `wayOut` leaves the trap's territory for good, and what it has there that the trap lacks. If that is
/// nothing, or it never comes that way, the trap is a pit.
Blame blameFor(SearchContext& context, const InputScript& input, const Territory& territory, const InputScript& wayOut);

/// Gives it its words. If a checkpoint on the way in spoilt a way out by a death, that becomes its cause.
void describeTrap(const Level& level, const Trail& wayIn, const Trail& wayOut, Trap& trap);

} // namespace jw::inline solver
