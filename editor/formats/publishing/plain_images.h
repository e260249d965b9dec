#pragma once

#include <QImage>

namespace jw::inline formats {

/// Nothing but its pixels.
QByteArray pngOf(const QImage& image);
/// A PNG or JPEG file without what is no part of its pixels: captions, a camera's or an editor's notes, and the colour
/// profile and turn that a browser would apply and the desktop does not. Empty for any other file.
QByteArray withoutMetadata(const QByteArray& file);

} // namespace jw::inline formats
