#pragma once

#include "editor/formats/tmx/import/level_builder.h"

namespace jw::inline formats::tmx {

/// Takes back what our export wrote, in the order that it had. What was added in Tiled is left for the import.
void restoreLevel(LevelBuilder& builder);
/// Whether a tile layer is one that restoreLevel() has read.
bool holdsRestoredTiles(const Level& level, const MapLayer& layer);

/// The rows as they come back from a tile layer; nothing if they overlap, or lie where a map has no cells.
std::optional<std::vector<TileRow>> rowsAsInTiled(const std::vector<TileRow>& rows);
TileRows withoutPinned(TileRows rows);
/// A tile layer's offset for tiles at that position.
Vec2 tileLayerOffset(Vec2 position, const Scale& scale);

} // namespace jw::inline formats::tmx
