#pragma once

#include "app/commands/solve/solve_job.h"
#include "game/solver/survey/game_survey.h"

namespace jw::inline commands {

/// An array of the reasons, each with that `level` unless it is empty. Gives them as words for a person.
QString writeChain(DataWriter& out, const Level& level, const Why& why, const std::string& levelName = {});
/// `why`, and a note.
void writeWhy(SolveJob& job, const Level& level, const Why& why, const std::string& levelName = {});

/// Works out and writes `why`, after a search that found no route.
void explainFailure(SolveJob& job, const Solution& solution);
void explainFailure(SolveJob& job, const GameProof& proof);

} // namespace jw::inline commands
