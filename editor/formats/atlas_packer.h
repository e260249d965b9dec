#pragma once

#include "editor/formats/format.h"

#include <atomic>

namespace jw::inline formats {

inline constexpr int defaultAtlasPageSide = 1024;
inline constexpr int largestAtlasPageSide = 4096;

/// Packs the images of a folder and of those inside it into pages, and writes them with the atlas that names them.
/// "run_3.png" becomes frame 3 of the region "run". Gives the number of pages. Nothing is written if an image cannot
/// be read or does not fit, or once `cancelled` is set.
Result<int> packAtlas(const QString& folder, const QString& atlasPath, int pageSide = defaultAtlasPageSide,
                      const std::atomic<bool>* cancelled = nullptr);

} // namespace jw::inline formats
