#pragma once

#include "game/play/hud.h"
#include "game/play/play_input.h"
#include "game/session/fwd.h"
#include "game/sim/fwd.h"

namespace jw::inline play {

/// Of the whole game so far, in a frame of that visit.
Score scoreOf(const Visit& visit, const Frame& frame);
/// What the player holds and stands at, with prompts for the device that it last used.
Status statusOf(const Level& level, const Frame& frame, Ability gained, const PlayInput& input, const Words& words);

} // namespace jw::inline play
