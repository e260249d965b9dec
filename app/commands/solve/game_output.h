#pragma once

#include "app/commands/solve/solve_job.h"
#include "game/solver/game/game_proof.h"

namespace jw::inline commands {

/// Whether a route may leave the level that it starts in.
bool spansLevels(const SolveJob& job);
/// As writeSolution(), for a route through doors.
void writeGameRoute(SolveJob& job, const GameProof& proof);
/// The route through a game, and for a project how its world opens.
GameProof solveGame(SolveJob& job);

/// The objects that --without names. Nothing, after saying so, if the game has no object of some id.
std::optional<std::vector<GameObject>> objectsToAvoid(const SolveJob& job);
/// A route that never touches those. Gives how the search for one without a death ended.
SearchEnd solveWithout(SolveJob& job, std::vector<GameObject> objects);

} // namespace jw::inline commands
