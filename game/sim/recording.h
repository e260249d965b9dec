#pragma once

#include "game/sim/simulation.h"

namespace jw::inline sim {

/// All that a person did in one playthrough.
struct Recording {
    std::optional<Vec2> start{}; ///< The player's centre, in place of the level's.
    std::vector<Input> inputs{}; ///< The first takes tick 0 to tick 1.
    Abilities abilities{};       ///< Held from the start.

    bool operator==(const Recording&) const = default;
    int ticks() const { return static_cast<int>(inputs.size()); }
    /// The input that follows that tick. After the end nothing is pressed.
    Input at(int tick) const { return tick < ticks() ? inputs[static_cast<std::size_t>(tick)] : Input{}; }
};

Recording recordingOf(std::span<const Buttons> script);
/// Fails if the run's script or abilities cannot be read, or if it is longer than the limit.
Result<Recording> recordingOf(const Level& level, const Run& run);
/// A run with its inputs, drags, start and abilities, and nothing else. See keptRun() in run_check.h.
Run runOf(const Recording& recording);

} // namespace jw::inline sim
