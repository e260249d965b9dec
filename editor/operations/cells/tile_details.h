#pragma once

#include "game/level/objects/pictures.h"

/// What a tileset says of single tiles: their collision and their animation.
namespace jw::inline operations {

/// One part of a tile's collision.
struct TileShape {
    Points outline; ///< In pixels from its picture's top left. Empty is its whole cell.
    Surface surface;
    bool operator==(const TileShape&) const = default;
};

/// At least one: a tile of which nothing is said is solid all over.
std::vector<TileShape> shapesOfTile(const Tileset& tileset, int index);
void setShapesOfTile(Tileset& tileset, int index, const std::vector<TileShape>& shapes);
/// Each frame's tile, with its milliseconds as the count.
std::vector<TileRun> framesOfTile(const Tileset& tileset, int index);
void setFramesOfTile(Tileset& tileset, int index, std::vector<TileRun> frames);
/// Whether a level may hold that as a tile's outline.
bool isFitTileOutline(const Points& outline);

} // namespace jw::inline operations
