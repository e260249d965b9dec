#pragma once

#include "game/level/problem.h"

#include <QImage>

namespace jw::inline qt {

/// An Aseprite file as it shows: each frame with its visible layers merged.
struct Aseprite {
    struct Tag {
        std::string name;
        std::vector<std::size_t> frames; ///< Of one round, in the order in which they play.
    };
    std::vector<QImage> frames; ///< At least one, all of one size. Premultiplied ARGB.
    std::vector<int> milliseconds;
    std::vector<Tag> tags;
};

/// All its frames together keep to the limit on one image's pixels. `path` only names it in a problem.
Result<Aseprite> readAseprite(QByteArrayView bytes, const QString& path);
/// Of one frame, from the first bytes of a file; 0 by 0 if they are not Aseprite's.
QSize asepriteSize(QByteArrayView start);

} // namespace jw::inline qt
