#pragma once

#include "editor/sheets/layouts.h"
#include "editor/sheets/sheet_pixels.h"

namespace jw::inline sheets {

struct SheetGuess {
    Tileset tileset;                     ///< With only its lengths and columns.
    const SheetLayout* layout = nullptr; ///< Null if none is recognised.
    CellPlace start;                     ///< The layout's top left tile.
    bool isSheet = false;                ///< Otherwise it looks like one picture, and the rest is a mere proposal.
};

/// Tries each layout on each grid that fits, and keeps the one whose edges lie where the image has them.
SheetGuess guessSheet(const SheetPixels& pixels);

/// The rules of a layout whose top left tile is `start`. Tiles that are clear or off the sheet get none.
std::vector<TileRule> rulesOfLayout(const SheetPixels& pixels, const Tileset& tileset, const SheetLayout& layout,
                                    CellPlace start);

} // namespace jw::inline sheets
