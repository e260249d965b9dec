#pragma once

#include "game/level/level.h"
#include "game/level/tiles/cell_grid.h"

namespace jw::inline level {

/// The rows of a tile layer or of terrain; otherwise null.
const TileRows* rowsOf(const Object& object);
TileRows* rowsOf(Object& object);
/// Of a tile layer or terrain.
CellFrame cellFrameOf(const Object& layer);

/// One tile of a tileset.
struct TileRef {
    const Tileset* tileset = nullptr; ///< Null if no tileset has that number.
    int index = 0;
};
/// Which of those tilesets gives that tile number its picture.
TileRef tileNumbered(const Level& level, std::span<const std::string> tilesets, int number);

/// Where a tile's picture comes from.
struct TilePicture {
    std::string_view image; ///< Empty if it has none.
    PixelRect crop;
};
TilePicture pictureOfTile(const Tileset& tileset, int index);
/// The index of the tile that shows in that one's place at that time, by its animation.
int shownTile(const Tileset& tileset, int index, double seconds);

/// Takes the places that have no id out of its materials. Their cells are erased, and the others keep their materials.
void dropUnnamedMaterials(Terrain& terrain);

} // namespace jw::inline level
