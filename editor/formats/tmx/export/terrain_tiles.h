#pragma once

#include "editor/formats/export/export_bundle.h"
#include "editor/formats/tmx/tiled_map.h"

namespace jw::inline formats::tmx {

/// Terrain as Tiled can show and paint it: a sheet of the looks that its cells have, each of which says what cell it
/// stands for. The sheet begins with each material in each shape.
struct TerrainTiles {
    TileSource source;
    std::vector<CellRun> cells; ///< Numbered from 0.
};

/// `rows` are its cells of materials as rowsAsInTiled() gives them. Nothing if no sheet can hold its materials.
std::optional<TerrainTiles> terrainAsTiles(const ExportJob& job, Handle handle, const TileRows& rows, Vec2 tileSize,
                                           ExportBundle& bundle);

} // namespace jw::inline formats::tmx
