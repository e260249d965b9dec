#pragma once

#include "game/level/problem.h"

namespace jw::inline level {

/// How many whole tiles lie along a side of a sheet that is so many pixels long.
int tilesAlong(const Tileset& tileset, int pixels, int tileSide);

/// The warning "sheet-size" if a tileset does not fit its sheet, which is that large. Its fix follows a sheet that was
/// scaled, or that has gained or lost columns or rows. There is none where it would lose a tile that is placed.
Failure sheetSizeProblem(const Level& level, Handle tileset, int width, int height);

/// A `first` for another tileset, past every number that the level's tilesets can have.
int firstFreeTile(const Level& level);

} // namespace jw::inline level
