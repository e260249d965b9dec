#pragma once

#include "game/level/limits.h"
#include "game/level/objects/pictures.h"

#include <algorithm>

namespace jw::inline draw {

/// How many frames the sprite's columns and rows make; at least 1.
inline int gridCells(const Sprite& sprite) {
    return std::clamp(sprite.columns, 1, limits::imageSide) * std::clamp(sprite.rows, 1, limits::imageSide);
}

/// What the sprite's crop and one cell of its grid leave of a picture of that size, if anything.
inline std::optional<PixelRect> gridCell(const Sprite& sprite, int width, int height, int cell) {
    const auto along = [](int start, int length, int whole) {
        const std::int64_t end = length > 0 ? std::min<std::int64_t>(std::int64_t{start} + length, whole) : whole;
        return start < 0 ? 0 : static_cast<int>(std::max<std::int64_t>(end - start, 0));
    };
    const int columns = std::max(sprite.columns, 1);
    const int across = along(sprite.crop.x, sprite.crop.width, width) / columns;
    const int down = along(sprite.crop.y, sprite.crop.height, height) / std::max(sprite.rows, 1);
    if (across == 0 || down == 0)
        return std::nullopt;
    return PixelRect{sprite.crop.x + cell % columns * across, sprite.crop.y + cell / columns * down, across, down};
}

} // namespace jw::inline draw
