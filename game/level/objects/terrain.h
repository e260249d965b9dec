#pragma once

#include "game/base/math.h"
#include "game/level/tiles/cells.h"

namespace jw::inline level {

enum class Acts : std::uint8_t { Solid, Hazard, Ladder, None };

/// What a painted cell or a tile does in play. The numbers are those of a Shape.
struct Surface {
    Acts acts = Acts::Solid;
    bool oneWay = false;
    double friction = 0.6;
    double restitution = 0;
    double grip = 1;
    double conveyor = 0;
    double springboard = 0;
    bool operator==(const Surface&) const = default;
};

/// Where a material's pictures lie.
enum class TileGrid : std::uint8_t {
    Cells, ///< One on each painted cell, chosen by its eight neighbours.
    Dual,  ///< One on each corner of the cells, chosen by the four that meet there.
};

enum class Quarter : std::uint8_t { Whole, TopLeft, TopRight, BottomLeft, BottomRight };

/// One picture that a material may show. Rules for the same case are variants, chosen by their weights.
struct TileRule {
    /// The neighbours that are of the material. For cells: N 1, NE 2, E 4, SE 8, S 16, SW 32, W 64, NW 128, a diagonal
    /// only with both sides beside it. For the dual grid: NW 1, NE 2, SW 4, SE 8.
    int mask = 0;
    CellShape shape = CellShape::Full;
    bool falls = false;              ///< Of a slope: it is mirrored, as a cell's flip "h" makes it.
    bool ceiling = false;            ///< Of a slope: it is upside down, as by the flip "v".
    Quarter serves = Quarter::Whole; ///< The part of the cell that it is for.
    Quarter takes = Quarter::Whole;  ///< The part of the tile that shows there.
    int tile = 0;                    ///< Counted from 0 in the material's tileset.
    bool flipX = false;
    bool flipY = false;
    double weight = 1;
    Foreign foreign;
    bool operator==(const TileRule&) const = default;
};

/// What a painted cell is, and how it looks.
struct Material {
    Surface surface;
    Colour colour{0, 0, 0, 0}; ///< Of the default look; clear for its own.
    std::string tileset;       ///< Its art; empty for the default look.
    TileGrid grid = TileGrid::Cells;
    int seed = 0;
    std::vector<TileRule> rules;

    static void describe(ObjectRows& table);
    bool operator==(const Material&) const = default;
};

/// A grid of materials, never turned. Its pictures and its collision are derived from the cells, and never stored.
struct Terrain {
    std::vector<std::string> materials;
    std::vector<std::string> tilesets; ///< For the tiles of its pinned rows.
    Vec2 cell{1, 1};
    bool startsHidden = false; ///< In play, until a wire shows it. It collides all the same.
    TileRows rows;

    static void describe(ObjectRows& table);
    bool operator==(const Terrain&) const = default;
};

} // namespace jw::inline level
