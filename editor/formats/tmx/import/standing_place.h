#pragma once

#include "game/level/level.h"

namespace jw::inline formats::tmx {

/// Where the feet of a player of that size can be within the area: on fixed ground, clear of walls and harm, low down,
/// and near the end that is further from the goal.
std::optional<Vec2> standingPlace(const Level& level, const Bounds& area, Vec2 size);

} // namespace jw::inline formats::tmx
