#pragma once

#include "game/solver/game/room_searcher.h"

namespace jw::inline solver {

/// A winning route without the trips that leave a room and come back with nothing gained, which an explorer makes to
/// look around. It is given back as it was if the shorter way does not win.
GameRoute withoutDetours(const GameSource& game, const WorldPlan& plan, RoomSearcher& searcher, GameRoute route);

} // namespace jw::inline solver
