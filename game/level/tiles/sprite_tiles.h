#pragma once

#include "game/level/tiles/tilesets.h"

/// A sprite of a plain image may play a tile's animation: its `region` is the tileset, and its `frame` the tile. Its
/// own image and crop show where that is gone.
namespace jw::inline level {

/// The `fps` at which the tile's frames take the times that the tileset gives them.
inline constexpr double tilesOwnRate = 10;

/// Whether its `region` is the id of a tileset, and no name within its file.
bool namesTileset(const Sprite& sprite);
/// Null unless it plays a tile.
const Tileset* tilesetOf(const Level& level, const Sprite& sprite);
/// The sprite as a still of one tile.
Sprite showingTile(Sprite sprite, const Tileset& tileset, int index);

} // namespace jw::inline level
