#pragma once

#include "editor/canvas/fwd.h"

namespace jw::inline playtest {

class Prover;

/// Draws the prover's route, coloured by how tight each jump is, how far a failed search got, and the survey.
void addProofOverlay(Canvas& canvas, Prover& prover);

} // namespace jw::inline playtest
