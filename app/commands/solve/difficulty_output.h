#pragma once

#include "app/commands/solve/solve_job.h"
#include "game/solver/game/game_proof.h"

namespace jw::inline commands {

/// With --difficulty, adds the clear rates of the proof's route, or 0 if it has none.
void writeDifficulty(SolveJob& job, const GameProof& proof);
/// The same for a route that stays in the game's start.
void writeDifficulty(SolveJob& job, const Solution& solution);
/// The same after a search that ended so, and whose route is not at hand.
void writeDifficulty(SolveJob& job, SearchEnd end);

} // namespace jw::inline commands
