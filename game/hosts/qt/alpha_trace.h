#pragma once

#include "game/base/math.h"

class QImage;

namespace jw::inline qt {

/// A simple outline round each part of the image that is more than half opaque, largest first, without holes or
/// specks. Points are shares of the image's size from its centre, with y up, and run counter-clockwise.
std::vector<Points> traceAlpha(const QImage& image);

} // namespace jw::inline qt
