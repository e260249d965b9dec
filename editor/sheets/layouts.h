#pragma once

#include "game/level/objects/pictures.h"
#include "game/level/tiles/cell_grid.h"

namespace jw::inline sheets {

/// A way in which artists arrange a material's tiles.
struct SheetLayout {
    std::string_view key;
    const char* label = ""; ///< A JW_TEXT.
    TileGrid grid = TileGrid::Cells;
    int columns = 1;
    std::vector<int> masks; ///< By rows from the top; -1 where a tile is not used.
    bool sidesOnly = false; ///< Its tiles serve whatever lies at their corners, and so say nothing of them.

    int rows() const { return static_cast<int>(masks.size()) / columns; }
};

/// The last is a single tile, which fits any sheet.
std::span<const SheetLayout> sheetLayouts();

} // namespace jw::inline sheets
