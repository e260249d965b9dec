#pragma once

#include <QImage>

/// The icons and the built-in art. The build records what Qt SVG paints for each (packaging/pictures), so they are
/// sharp at any size, and the program needs no Qt SVG.
namespace jw::inline qt {

/// Such as "art/coin" for resources/art/coin.svg, stretched to that size. Premultiplied; clear if there is none.
QImage drawingAt(const QString& name, QSize size);
/// Jumpwright's own icon.
QImage programPicture(int side);

/// Each is recorded in a square of this side.
inline constexpr int recordedSide = 1024;

} // namespace jw::inline qt
