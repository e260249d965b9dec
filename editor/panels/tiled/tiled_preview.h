#pragma once

#include "editor/formats/format.h"
#include "editor/formats/fwd.h"

#include <QImage>

namespace jw::inline panels {

/// What a Tiled map would become with some options.
struct TiledPreview {
    std::shared_ptr<const tmx::Map> map; ///< Null if the file cannot be read.
    QStringList layers;
    ImportOptions options; ///< With the defaults filled in.
    Failure failure;
    Problems notes;
    QImage picture; ///< With ground, zones and the player marked.
    Vec2 size;
    int outlines = 0;
    int zones = 0;
    bool hasPlayer = false;
};

/// Slow; any thread may call it. Reads the file unless it is given the map of an earlier preview.
TiledPreview previewTiledMap(const QString& path, std::shared_ptr<const tmx::Map> map, const ImportOptions& options,
                             QSize pictureSize);

/// The colours of the marks.
inline constexpr QRgb previewGround = 0xff22c55e;
inline constexpr QRgb previewHazard = 0xffef4444;
inline constexpr QRgb previewOther = 0xfff59e0b;
inline constexpr QRgb previewPlayer = 0xff3b82f6;

} // namespace jw::inline panels
