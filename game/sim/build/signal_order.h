#pragma once

#include "game/sim/build/creation_order.h"
#include "game/sim/build/spawn_copies.h"

namespace jw::inline sim {

/// The logic gates, each after those that signal to it or reset it. Only the wire that closes a loop, as seen from
/// where a signal enters it, leads back to an earlier gate.
Handles gatesInSignalOrder(const SpawnCopies& copies, const CreationOrder& order);

} // namespace jw::inline sim
