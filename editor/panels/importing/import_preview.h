#pragma once

#include "editor/formats/tmx/world/map_world.h"

#include <QImage>

namespace jw::inline panels {

struct ImportFile {
    QString path;
    std::string_view format; ///< Its key.

    bool isWorld() const { return format == "tiled-world" || format == "ldtk"; }
};

struct PreviewedLabel {
    tmx::Label label; ///< A layer's role is "ground" exactly if it is solid.
    QImage picture;
};

/// What a map, a world or an LDtk project would become with some options.
struct ImportPreview {
    std::shared_ptr<const tmx::MapWorld> world; ///< As it was read, a map as its only room. Null if it cannot be.
    std::vector<PreviewedLabel> labels;
    double pixelsPerMetre = 1;
    Failure failure;
    Problems notes;
    QImage picture; ///< With ground, zones and the player marked.
    Vec2 size;
    int outlines = 0;
    int zones = 0;
};

/// Slow; any thread may call it. Reads the file unless it is given the world of an earlier preview.
ImportPreview previewImport(const ImportFile& file, std::shared_ptr<const tmx::MapWorld> world,
                            const ImportOptions& options, QSize pictureSize);

/// The colours of the marks.
inline constexpr QRgb previewGround = 0xff22c55e;
inline constexpr QRgb previewHazard = 0xffef4444;
inline constexpr QRgb previewOther = 0xfff59e0b;
inline constexpr QRgb previewPlayer = 0xff3b82f6;
inline constexpr QRgb previewGoal = 0xffe879f9;

} // namespace jw::inline panels
