#pragma once

#include "game/level/level.h"

namespace jw::inline sheets {

/// A material's art, as an example shows it.
struct LearntArt {
    std::string material; ///< Empty if no terrain lies under the example.
    std::string tileset;
    std::vector<TileRule> rules;
};

/// Whether there is anything to learn from: a tile layer with tiles, or terrain with pinned ones.
bool isExample(const Object& layer);

/// Counts the tiles that the example has for each case. Each material of the terrain under it gets its own rules, from
/// the tileset that it shows most. Without such a terrain, all its tiles but the passable ones are one material.
std::vector<LearntArt> learnFromExample(const Level& level, const Object& example);

} // namespace jw::inline sheets
