#pragma once

#include "game/replay/trail.h"

#include <map>

namespace jw::inline replay {

/// Where one playthrough went, level by level. Unlike a Trail it is small enough to keep by the hundred.
struct AttemptTrace {
    struct Room {
        Trail path; ///< Thinned out, so its ticks are not the game's. A dead frame ends each of its lines.
        Points deaths;
    };
    std::map<std::string, Room> rooms; ///< By the level's path.
    std::string lastRoom;
    Vec2 lastPlace;
    int ticks = 0; ///< Up to the win, if there is one.
    int deaths = 0;
    bool won = false;
    std::uint64_t hash = 0; ///< After the last input.
};

/// Fails with the first level's first error, or when it is cancelled.
Result<AttemptTrace> traceInputs(const GameSource& game, const Entry& entry, std::span<const Input> inputs,
                                 const Cancelled& cancelled = {});

} // namespace jw::inline replay
