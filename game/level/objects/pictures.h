#pragma once

#include "game/level/objects/terrain.h"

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
    Colour transparent{0, 0, 0, 0}; ///< Unless it is clear, pixels of this colour are left out.
    double opacity = 1;
    double order = 0; ///< Within its layer, lower is drawn first; other objects stand at 0.
    SpriteState state = SpriteState::Any;
    bool flipX = false;
    bool flipY = false;
    bool smooth = true;
    bool startsHidden = false; ///< In play, until a wire shows it.
    bool fill = false;         ///< Repeats across the shapes of the body that it rides on.

    static void describe(ObjectRows& table);
    bool operator==(const Sprite&) const = default;
};

/// What a tileset says of one tile. A tile whose collision has several parts has one of these for each.
struct TileImage {
    int index = 0;
    std::string image; ///< Empty if it is on the sheet.
    PixelRect crop;
    Foreign foreign;
    Surface surface; ///< In a layer that is solid.
    Points outline;  ///< What collides, in pixels from its picture's top left. Empty is its whole cell.
    CellRuns frames; ///< Its animation: the index of each tile that shows in turn, and for how many milliseconds.
    bool operator==(const TileImage&) const = default;
};

/// How large a tile's picture is drawn in a layer.
enum class TileFit : std::uint8_t {
    Own,     ///< By its pixels.
    Stretch, ///< As its cell.
    Contain, ///< As large as fits in its cell, keeping its shape.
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
    TileFit fit = TileFit::Own;
    Colour transparent{0, 0, 0, 0}; ///< As of a sprite.
    std::vector<TileImage> tiles;

    static void describe(ObjectRows& table);
    bool operator==(const Tileset&) const = default;
};

/// A grid of pictures, never turned.
struct Tiles {
    std::vector<std::string> tilesets;
    Vec2 cell{1, 1};
    double pixelsPerMetre = 32;
    Colour tint;
    double opacity = 1;
    bool smooth = false;
    bool startsHidden = false; ///< In play, until a wire shows it.
    bool solid = false;        ///< Its tiles collide as their tilesets say.
    TileRows rows;

    static void describe(ObjectRows& table);
    bool operator==(const Tiles&) const = default;
};

} // namespace jw::inline level
