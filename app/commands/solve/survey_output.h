#pragma once

#include "app/commands/solve/solve_job.h"

namespace jw::inline commands {

/// The route and the survey of a level or a project. Gives how the search for the route ended.
SearchEnd solveWithSurvey(SolveJob& job);

} // namespace jw::inline commands
