#include "editor/sheets/layouts.h"

#include "game/base/message.h"
#include "game/level/tiles/neighbours.h"

namespace jw::inline sheets {
namespace {

std::vector<int> blobMasksInOrder() {
    std::vector<int> masks;
    for (int mask = 0; mask < 256; ++mask)
        if ((mask & withDiagonals(mask)) == mask)
            masks.push_back(mask);
    masks.push_back(-1);
    return masks;
}

} // namespace

std::span<const SheetLayout> sheetLayouts() {
    using enum TileGrid;
    // clang-format off
    static const std::vector<SheetLayout> layouts{
        {"blob-12x4", JW_TEXT("47-tile blob, 12 × 4"), Cells, 12,
         {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
          17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
           1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
           0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {"blob-11x5", JW_TEXT("47-tile blob, 11 × 5"), Cells, 11,
         {28, 124, 112, 16, 20, 116,  92,  80,  84, 221,  -1,
          31, 255, 241, 17, 23, 247, 223, 209, 215, 119,  -1,
           7, 199, 193,  1, 29, 253, 127, 113, 125,  93, 117,
           4,  68,  64,  0,  5, 197,  71,  65,  69,  87, 213,
          -1,  -1,  -1, -1, 21, 245,  95,  81,  85,  -1,  -1}},
        {"blob-8x6", JW_TEXT("47-tile blob, 8 × 6 in the order of the masks"), Cells, 8, blobMasksInOrder()},
        {"sides", JW_TEXT("16 sides, 4 × 4"), Cells, 4,
         {16, 28, 124, 112,
          17, 31, 255, 241,
           1,  7, 199, 193,
           0,  4,  68,  64}, true},
        {"sides-block-first", JW_TEXT("16 sides, 4 × 4 with the block first"), Cells, 4,
         {28, 124, 112, 16,
          31, 255, 241, 17,
           7, 199, 193,  1,
           4,  68,  64,  0}, true},
        {"corners-4x4", JW_TEXT("16 corners (dual grid), 4 × 4"), Dual, 4,
         { 4, 10, 13, 12,
           9, 14, 15,  7,
           2,  3, 11,  5,
          -1,  8,  6,  1}},
        {"corners-5x3", JW_TEXT("16 corners (dual grid), 5 × 3"), Dual, 5,
         { 8, 12, 4,  7, 11,
          10, 15, 5, 13, 14,
           2,  3, 1,  9,  6}},
        {"3x3", JW_TEXT("3 × 3"), Cells, 3,
         {28, 124, 112,
          31, 255, 241,
           7, 199, 193}},
        {"3x3-inner", JW_TEXT("3 × 3 with inner corners beside it"), Cells, 5,
         {28, 124, 112, 247, 223,
          31, 255, 241, 253, 127,
           7, 199, 193,  -1,  -1}},
        // Its other tiles are assembled from the quarters of these.
        {"a2", JW_TEXT("RPG Maker A2, 2 × 3"), Cells, 2,
         {-1,  85,
          28, 112,
           7, 193}},
        {"single", JW_TEXT("One tile"), Cells, 1, {255}}};
    // clang-format on
    return layouts;
}

} // namespace jw::inline sheets
