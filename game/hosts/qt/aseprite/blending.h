#pragma once

#include <QImage>

namespace jw::inline qt {

/// Lays one premultiplied picture over another, by the blend mode that has that number in an Aseprite file.
/// `opacity` runs from 0 to 1.
void blendOnto(QImage& backdrop, const QImage& picture, QPoint at, int mode, double opacity);

} // namespace jw::inline qt
