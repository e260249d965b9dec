#pragma once

#include "editor/formats/format.h"

namespace jw::inline formats {

/// Tiled's XML maps, read and written.
Format tmxFormat();
/// Tiled's JSON maps, which are only read.
Format tiledJsonFormat();

} // namespace jw::inline formats
