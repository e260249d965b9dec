#pragma once

#include "game/level/tiles/tilesets.h"

#include <functional>
#include <optional>

/// What painted cells look like: derived here, and only here, for the window, pictures and exports.
namespace jw::inline level {

/// One picture of a terrain. A cell may have several, which come from the lowest up.
struct TerrainPicture {
    const Tileset* tileset = nullptr; ///< Never null.
    std::string_view tilesetId;
    int index = 0; ///< Counted from 0 in the tileset. `shownTile` gives what its animation shows.
    /// What shows of the tile before any flip, in shares of its size from its top left, with y down.
    Bounds part{{0, 0}, {1, 1}};
    bool flipDiagonal = false; ///< Only of a pinned tile; applied first.
    bool flipX = false;
    bool flipY = false;
    Bounds place; ///< In the world. The part is stretched over it.
    /// Its right side lies this much higher than `place` says: it is sheared, as an edge along a slope.
    double rise = 0;
    Points outline;   ///< In the world: only what lies inside shows. Empty cuts nothing off.
    CellPlace cell;   ///< On the dual grid, the cell whose top left corner is the picture's centre.
    int material = 0; ///< The number of its cells; 0 for a pinned tile.
    bool dual = false;

    bool isWholeTile() const { return part.size() == Vec2{1, 1} && rise == 0 && outline.empty(); }
};

/// The tileset from which a material has its pictures; null if it has none or no rules, and so the default look.
const Tileset* artOf(const Level& level, const Material& material);

/// Visits the pictures of those cells of a terrain in the order of drawing, with the pinned tiles last. They depend
/// only on the cells beside each, on its place and on its material's seed. Every cell of a material with art is
/// covered, unless a pinned tile takes its place. Areas that do not overlap share no picture: one on the dual grid
/// comes with the first of the material's cells that it lies on, and a slope's edge may reach into the cell under it.
void forEachTerrainPicture(const Level& level, const Object& terrain, const CellRect& area,
                           const std::function<void(const TerrainPicture&)>& visit);
/// Round all cells of a terrain, pinned ones too.
CellRect paintedCellsOf(const Terrain& terrain);

} // namespace jw::inline level
