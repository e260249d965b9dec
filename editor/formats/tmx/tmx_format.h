#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// Tiled's XML maps, read and written.
Format tmxFormat();
/// Tiled's JSON maps, which are only read.
Format tiledJsonFormat();
Format tiledWorldFormat();

} // namespace jw::inline formats
