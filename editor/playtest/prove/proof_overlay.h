#pragma once

#include "editor/canvas/fwd.h"
#include "editor/workbench/fwd.h"

namespace jw::inline playtest {

class Legend;
class Prover;

/// Draws the prover's route, coloured by how tight each jump is, how far a failed search got, and the survey.
void addProofOverlay(Workbench& workbench, Canvas& canvas, Legend& legend, Prover& prover);

} // namespace jw::inline playtest
