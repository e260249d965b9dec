#pragma once

#include "editor/formats/format.h"
#include "game/base/cancelled.h"

namespace jw::inline formats {

inline constexpr int defaultAtlasPageSide = 1024;
inline constexpr int largestAtlasPageSide = 4096;

/// Packs the images of a folder and of those inside it into pages, and writes them with the atlas that names them.
/// "run_3.png" becomes frame 3 of the region "run". Gives the number of pages. Nothing is written if an image cannot
/// be read or does not fit, or once it is cancelled.
Result<int> packAtlas(const QString& folder, const QString& atlasPath, int pageSide = defaultAtlasPageSide,
                      const Cancelled& cancelled = {});

} // namespace jw::inline formats
