#pragma once

#include "game/base/math.h"
#include "game/level/objects/extras.h"

namespace jw::inline level {

/// The player's state in which a sprite shows.
enum class SpriteState : std::uint8_t { Any, Idle, Walk, Jump, Fall };

/// A rectangle of an image in pixels, from its top left. Without a size it is the whole image.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool operator==(const PixelRect&) const = default;
};

struct Sprite {
    std::string image;  ///< An image or a libGDX atlas: a file.
    std::string region; ///< In an atlas. Regions that share a name are frames.
    std::string on;     ///< The object that it rides on. Its own position stays in the world, as placed.
    PixelRect crop;
    int columns = 1; ///< Cuts the picture into a grid of frames, counted by rows from the top left.
    int rows = 1;
    int frame = 0;
    int frames = 0; ///< How many play, from `frame` on; 0 is all that follow.
    double fps = 0; ///< 0 is a still.
    Vec2 size{1, 1};
    Vec2 origin; ///< The point of the picture that lies on its position, in shares of its size from the centre.
    Vec2 repeat; ///< Above 0: the picture repeats along that axis, each copy this large.
    Colour tint;
    double opacity = 1;
    double order = 0; ///< Within its layer, lower is drawn first; other objects stand at 0.
    SpriteState state = SpriteState::Any;
    bool flipX = false;
    bool flipY = false;
    bool smooth = true;
    bool fill = false; ///< Repeats across the shapes of the body that it rides on.

    static void describe(ObjectRows& table);
    bool operator==(const Sprite&) const = default;
};

/// One tile of a tileset that has an image for each.
struct TileImage {
    int index = 0;
    std::string image;
    PixelRect crop;
    Foreign foreign;
    bool operator==(const TileImage&) const = default;
};

/// Gives pictures to the tile numbers from `first` up to the next tileset's. Lengths are pixels.
struct Tileset {
    int first = 1;
    std::string image; ///< A sheet; empty when each tile has an image.
    int tileWidth = 32;
    int tileHeight = 32;
    int columns = 1;
    int margin = 0;
    int spacing = 0;
    Vec2 offset; ///< Of each picture from its cell's bottom left, with y up.
    std::vector<TileImage> tiles;

    static void describe(ObjectRows& table);
    bool operator==(const Tileset&) const = default;
};

/// Equal cells side by side. In files: the tile number, any of "d", "h" and "v" for its flips, then "*" and the count.
struct TileRun {
    int tile = 0; ///< 0 is empty.
    int count = 1;
    bool flipDiagonal = false; ///< Swaps the picture's x and y; applied first.
    bool flipX = false;
    bool flipY = false;
    bool operator==(const TileRun&) const = default;
};

/// Cells from a column rightwards. Rows count downwards from the layer's position, the top left of cell 0, 0.
struct TileRow {
    int column = 0;
    int row = 0;
    std::vector<TileRun> cells;
    Foreign foreign;
    bool operator==(const TileRow&) const = default;
};

/// A grid of pictures, never turned. It is not solid: ground is bodies.
struct Tiles {
    std::vector<std::string> tilesets;
    Vec2 cell{1, 1};
    double pixelsPerMetre = 32;
    Colour tint;
    double opacity = 1;
    bool smooth = false;
    std::vector<TileRow> rows;

    static void describe(ObjectRows& table);
    bool operator==(const Tiles&) const = default;
};

} // namespace jw::inline level
