#pragma once

#include "game/draw/triangle_batches.h"

#include <QColor>
#include <QFont>
#include <QTransform>

class QPainter;

/// What the painters of a draw list share.
namespace jw::inline qt {

inline QColor toQt(Colour colour) { return {colour.r, colour.g, colour.b, colour.a}; }
inline QPointF toQt(PixelPoint point) { return {point.x, point.y}; }

/// How many pixels long the sides of a picture or pattern item are.
QSizeF sidesOf(std::span<const PixelPoint> corners);
/// From the pixels of an image of that size to where the item's corners put them.
QTransform placementOf(std::span<const PixelPoint> corners, QSizeF image);
/// Multiplies a premultiplied image by a colour.
QImage tinted(QImage image, Colour tint);

QFont gameFont(double pixels, bool bold);
/// The text's font, made smaller until the text fits the box.
QFont fittedFont(const DrawText& text, QSizeF box);
void paintText(QPainter& painter, const QRectF& box, const DrawText& text);

} // namespace jw::inline qt
