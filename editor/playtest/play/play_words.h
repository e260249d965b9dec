#pragma once

#include "game/hosts/qt/hud.h"
#include "game/level/problem.h"

/// What the editor says about a playtest.
namespace jw {

class CurrentRun;
class Playback;
class Workbench;

/// The words over the game: what it is doing, and which keys help now.
Hud playtestHud(Workbench& workbench, const CurrentRun& run, const Playback& playback);
/// Names the first few errors among the problems in a banner, and shows the Problems panel.
void refuseToPlay(Workbench& workbench, const Problems& problems);

} // namespace jw
