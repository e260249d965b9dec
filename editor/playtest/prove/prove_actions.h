#pragma once

#include "editor/workbench/fwd.h"

namespace jw::inline playtest {

class CurrentRun;
class GameProver;
class Playback;
class Prover;

/// Declares the Prove menu's actions, and replays the way to a survey's problem when it is activated.
void addProveActions(Workbench& workbench, Prover& prover, GameProver& gameProver, CurrentRun& run, Playback& playback);

} // namespace jw::inline playtest
