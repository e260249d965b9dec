#pragma once

namespace jw {

class CurrentRun;
class Playback;
class Prover;
class Workbench;

/// Declares the Prove menu's actions, and replays the way to a survey's problem when it is activated.
void addProveActions(Workbench& workbench, Prover& prover, CurrentRun& run, Playback& playback);

} // namespace jw
