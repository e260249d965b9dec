#pragma once

#include "game/solver/survey/mishaps.h"
#include "game/solver/survey/referee.h"
#include "game/solver/survey/survey.h"

namespace jw::inline solver {

/// Judges each mishap, and adds one trap of each kind to a survey that has its route. Sets its end if a limit is met.
/// No other context may hold a claim on the budget.
void findTraps(const Level& level, const SurveyOptions& options, const Budget& budget, Suspicions suspicions,
               Survey& survey);

} // namespace jw::inline solver
