#pragma once

#include "game/level/level.h"

namespace jw::inline formats::tmx {

/// A level where it lies among others.
struct PlacedLevel {
    Level level;
    std::string file;
    Vec2 origin; ///< Of the level, in the world.
    Bounds area; ///< In the level.
    int depth = 0;
};

/// Where two levels touch, puts a pair of open edges on each stretch that both leave free. `step` is the size of a
/// cell.
void joinNeighbours(std::span<PlacedLevel> levels, double step);

} // namespace jw::inline formats::tmx
