#pragma once

#include "game/level/level.h"

#include <map>

/// Three-way merges: `ours` takes what has changed from `base` to `theirs`, but where it has changed too. Each gives
/// false if both have changed something, and in different ways.
namespace jw::inline formats {

bool mergeSettings(Settings& ours, const Settings& base, const Settings& theirs);
/// Property by property, and cell by cell. Adds the cells that it paints to `cells`.
bool mergeObject(Object& ours, const Object& base, const Object& theirs, std::int64_t& cells);

/// Keeps a layer's cells showing the same tiles once the tilesets of `level` begin at those numbers, by their ids.
void renumberTiles(Object& layer, const Level& level, const std::map<std::string, int>& firsts);

} // namespace jw::inline formats
