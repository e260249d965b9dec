#pragma once

#include "editor/formats/tmx/tiled_map.h"

namespace jw::inline formats::tmx {

/// Without the noise that a change of units leaves in the last digits.
double tidied(double value);
Vec2 tidied(Vec2 point);

Failure checkPixelsPerMetre(double pixelsPerMetre);

/// Between a map's pixels and the level's metres.
struct Scale {
    Vec2 origin; ///< The pixel at which the world's origin lies. Parallax is measured from there in both programs.
    double pixelsPerMetre = 32;

    /// For a direction, or a point relative to another.
    Vec2 offsetToWorld(Vec2 pixels) const { return tidied(Vec2{pixels.x, -pixels.y} / pixelsPerMetre); }
    Vec2 offsetToPixels(Vec2 metres) const { return Vec2{metres.x, -metres.y} * pixelsPerMetre; }
    Vec2 toWorld(Vec2 pixel) const { return offsetToWorld(pixel - origin); }
    Vec2 toPixels(Vec2 point) const { return origin + offsetToPixels(point); }
    Vec2 sizeToWorld(Vec2 pixels) const { return tidied(pixels / pixelsPerMetre); }

    /// The centre of a rectangle or an ellipse, and the position of anything else.
    Pose poseOf(const Figure& figure) const;
    /// Gives a shape the figure's type and extent, about poseOf(). An ellipse that is no circle becomes a polygon.
    void reshape(Shape& shape, const Figure& figure) const;
    /// The figure for a shape that lies at a pose, in the six digits that Tiled saves.
    Figure figureOf(const Shape& shape, const Pose& pose) const;
    Figure pointAt(const Pose& pose) const;
};

/// A figure's outline or line, in the pixels that it lies in.
Points pixelOutline(const Figure& figure);
/// Whether the figure has an inside: a polyline has if it ends where it starts.
bool isClosed(const Figure& figure);
/// As Tiled writes a number.
std::string sixDigits(double value);

} // namespace jw::inline formats::tmx
