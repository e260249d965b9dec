#pragma once

#include "editor/workbench/fwd.h"
#include "game/level/problem.h"
#include "game/play/hud.h"

/// What the editor says about a playtest.
namespace jw::inline playtest {

class CurrentRun;
class Playback;

/// The words over the game: what it is doing, and which keys help now.
Hud playtestHud(Workbench& workbench, const CurrentRun& run, const Playback& playback);
/// Names the first few errors among the problems in a banner, and shows the Problems panel.
void refuseToPlay(Workbench& workbench, const Problems& problems);

} // namespace jw::inline playtest
