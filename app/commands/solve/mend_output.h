#pragma once

#include "app/commands/solve/solve_job.h"

namespace jw::inline commands {

/// What is wrong with the way that --mend is used, if anything is.
std::optional<QString> mendMisuse(const QCommandLineParser& parser);

/// Writes the level or project with its smallest mend to the file that --mend names, and reports on that file. Gives
/// how the search ended; nothing, after saying why, if the file cannot be written.
std::optional<SearchEnd> solveWithMend(SolveJob& job);

} // namespace jw::inline commands
