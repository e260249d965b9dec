#pragma once

#include "game/hosts/qt/fwd.h"
#include "game/level/level.h"

#include <QImage>

namespace jw::inline panels {

/// An object in that role, as it is drawn in that level.
QImage lookThumbnail(LookRole role, const Level& level, const QString& folder, ImageStore& images, QSize size);

} // namespace jw::inline panels
