#pragma once

#include "game/level/problem.h"

namespace jw::inline draw {

/// One picture on a page of a libGDX atlas. Lengths are pixels.
struct AtlasRegion {
    std::string name;
    int index = -1; ///< Its number among the frames that share the name.
    std::size_t page = 0;
    PixelRect bounds; ///< Its top left on the page, and its size when upright.
    int rotation = 0; ///< How far anticlockwise the page has it turned: 0, 90, 180 or 270 degrees.
    int trimLeft = 0; ///< The clear pixels that were cut off.
    int trimBottom = 0;
    int fullWidth = 0; ///< With those.
    int fullHeight = 0;
    int milliseconds = 0; ///< How long the frame shows, if that is not one beat. No other program writes it.

    bool operator==(const AtlasRegion&) const = default;
};

struct AtlasPage {
    std::string image; ///< Relative to the atlas.
    int width = 0;
    int height = 0;
    bool premultiplied = false;

    bool operator==(const AtlasPage&) const = default;
};

struct Atlas {
    std::vector<AtlasPage> pages;
    std::vector<AtlasRegion> regions;

    bool operator==(const Atlas&) const = default;
};

/// Reads UTF-8 in the legacy syntax or the newer one.
Result<Atlas> readAtlas(std::string_view text);
/// In the newer syntax.
std::string writeAtlas(const Atlas& atlas);
/// By its extension, in any case.
bool isAtlasPath(std::string_view path);

} // namespace jw::inline draw
