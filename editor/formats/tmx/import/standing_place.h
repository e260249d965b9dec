#pragma once

#include "game/level/level.h"

namespace jw::inline formats::tmx {

/// Where the feet of a player of that size can be within the area: on fixed ground, clear of walls and harm, low down,
/// and near the end that is further from the goal.
std::optional<Vec2> standingPlace(const Level& level, const Bounds& area, Vec2 size);
/// The same, but near the end that is further from `start`. In an area that is higher than wide, that may be its top.
std::optional<Vec2> placeFarFrom(const Level& level, Vec2 start, const Bounds& area, Vec2 size);

} // namespace jw::inline formats::tmx
