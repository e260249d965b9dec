#pragma once

#include "editor/formats/tmx/tiled_map.h"

namespace jw::inline formats::tmx {

/// TMX with its tilesets inside it. Objects are numbered already, and their tiles are aligned by the top left.
std::string writeMap(const Map& map);

} // namespace jw::inline formats::tmx
