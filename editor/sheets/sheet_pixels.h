#pragma once

#include "game/level/objects/pictures.h"

namespace jw::inline sheets {

/// An image that somebody else holds: premultiplied ARGB, by rows from the top.
struct SheetPixels {
    int width = 0;
    int height = 0;
    const std::uint32_t* argb = nullptr;

    std::uint32_t at(int x, int y) const { return argb[std::ptrdiff_t{y} * width + x]; }
};

} // namespace jw::inline sheets
