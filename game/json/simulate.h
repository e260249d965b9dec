#pragma once

#include "game/level/input_script.h"
#include "game/project/game_source.h"

namespace jw::inline json {

struct SimulateOptions {
    std::optional<int> ticks{}; ///< By default, the script's length.
    bool trace = false;         ///< A line for each tick, in place of one at the end.
};

/// Plays a game from its start, and gives `print` each line of JSON that `simulate` prints. Fails, printing nothing, if
/// the first level cannot be played. At a door that leads nowhere it stops, prints the state there, and fails.
Failure simulate(const GameSource& game, const InputScript& script, const SimulateOptions& options,
                 const std::function<void(const std::string& line)>& print);

} // namespace jw::inline json
