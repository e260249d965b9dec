#pragma once

#include "game/level/tiles/tilesets.h"

#include <functional>
#include <map>

/// What painted cells do in play: derived here, and only here, for the simulation, the solver, pictures and exports.
namespace jw::inline level {

/// No piece but a ladder reaches across a border of these chunks, so a stroke changes no piece far from it.
inline constexpr int chunkCells = 32;
/// The share of a cell's height, from its top, that a one-way material fills.
inline constexpr double plankShare = 0.25;

struct GroundPiece {
    Bounds bounds;
    Points outline;  ///< Counter-clockwise; empty if it fills its bounds.
    int surface = 0; ///< A place in Ground::surfaces().
};

/// Terrain, and a tile layer that is solid.
bool isGround(const Object& object);
/// All of those.
Handles groundLayers(const Level& level);
/// The outline of a cell's shape in a square of side 1 with y up, counter-clockwise.
Points outlineOfCell(const Cell& cell);
/// A shape with that surface, and no geometry of its own.
Shape shapeWith(const Surface& surface);

/// The collision of one such layer, in the world. It keeps nothing of the level alive, and any number of threads may
/// read it at once. A cell that names no material or tile does nothing, or for a tile fills its cell.
class Ground {
public:
    Ground(const Level& level, const Object& layer);

    const CellFrame& frame() const { return frame_; }
    const CellGrid& grid() const { return grid_; }
    /// For terrain, one for each of its materials in their order.
    const std::vector<Surface>& surfaces() const { return surfaces_; }
    const Surface& surfaceOf(const GroundPiece& piece) const {
        return surfaces_[static_cast<std::size_t>(piece.surface)];
    }

    /// The pieces of the chunks that the area meets. Cells that act alike are merged; those that do nothing are left
    /// out.
    void forEachPiece(const CellRect& area, const std::function<void(const GroundPiece&)>& visit) const;
    void forEachPiece(const std::function<void(const GroundPiece&)>& visit) const {
        forEachPiece(grid_.bounds(), visit);
    }
    /// The surface of the solid that the point lies in; null if it lies in none.
    const Surface* solidAt(Vec2 point) const;
    /// About how many pieces there are at most. It reads cells only where a quick estimate passes the limit.
    static std::int64_t mostPieces(const Level& level, const Object& layer);

private:
    struct Part {
        Points outline; ///< Of a tile: in pixels from the top left of its picture. Empty fills the cell.
        int surface = 0;
    };
    struct TileParts {
        Vec2 size; ///< Of its picture, in pixels.
        Vec2 offset;
        std::vector<Part> parts;
    };
    void addTiles(const Level& level, const Tiles& tiles);
    int surfaceIndex(const Surface& surface);
    /// Calls `visit` with each surface of that cell, and its outline from the cell's bottom left; empty if it is full.
    template <class Visit> void forEachPart(const Cell& cell, const Visit& visit) const;

    CellFrame frame_;
    CellGrid grid_;
    std::vector<Surface> surfaces_;
    bool ofTiles_ = false;
    double pixelsPerMetre_ = 1;
    std::map<int, TileParts> tiles_; ///< By number: those of which the tileset says anything.
};

} // namespace jw::inline level
