#pragma once

#include "editor/formats/tmx/tiled_map.h"
#include "editor/outlines/booleans.h"

/// What a level's tileset says of its tiles, as Tiled's animations, collision shapes and properties, and back.
namespace jw::inline formats::tmx {

/// Adds all but the tiles' images. A tile of several parts shows the surface of its first.
void showTileParts(const Tileset& tileset, TileSource& source);
/// Applies what differs between `now` and what showTileParts() gave.
void takeTileEdits(Tileset& tileset, const TileSource& now);

/// Those frames of a tile's animation that have pictures.
CellRuns framesOf(const TileSource& source, int id);
/// Adds `tile` once for each outline, the first with its image and frames. Adds nothing if it says nothing.
void addTileParts(std::vector<TileImage>& tiles, TileImage tile, const Outlines& outlines, const TileSource& source);

} // namespace jw::inline formats::tmx
