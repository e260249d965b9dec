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
    Colour transparent{0, 0, 0, 0};
};
TilePicture pictureOfTile(const Tileset& tileset, int index);
/// Where a tile's picture lies in a layer, before any flip. Lengths are pixels.
struct TilePlace {
    Vec2 box;    ///< The room that it takes, which flips turn and mirror.
    Vec2 offset; ///< Of the box from its cell's bottom left, with y up.
    Vec2 scale;  ///< Of the picture, which lies in the middle of the box.
    Vec2 inset;  ///< From the box's sides to the picture's.

    /// For a point of the picture; both count from the top left.
    Vec2 inBox(Vec2 point) const { return inset + Vec2{point.x * scale.x, point.y * scale.y}; }
};
TilePlace placeOfTile(const Tileset& tileset, Vec2 picture, Vec2 cell);

/// The index of the tile that shows in that one's place at that time, by its animation.
int shownTile(const Tileset& tileset, int index, double seconds);

/// Takes the places that have no id out of its materials. Their cells are erased, and the others keep their materials.
void dropUnnamedMaterials(Terrain& terrain);

} // namespace jw::inline level
