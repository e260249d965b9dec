#pragma once

#include "game/level/level.h"

namespace jw::inline playtest {

/// Where to start the level's player for a cursor at that point: there, or if that is in something solid, on top of it.
Vec2 freePlaceAt(const Level& level, Vec2 point);

} // namespace jw::inline playtest
