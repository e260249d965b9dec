#pragma once

#include "editor/tools/overlay.h"

#include <QPen>

namespace jw::inline canvas {

/// How one kind of line over the level is drawn, there and in the legend.
struct Stroke {
    QColor colour;
    double width = 1.5; ///< In pixels.
    Qt::PenStyle style = Qt::SolidLine;

    bool operator==(const Stroke&) const = default;
    QPen pen() const;
    /// Goes under it, unbroken, so that it shows on any sky: dark for a light colour, and light for a dark one.
    QPen edge() const;
};

inline constexpr Stroke wireStroke{ink::wire, 1.4};
inline constexpr Stroke pathStroke{ink::path, 1.5, Qt::DashLine};

/// The edge and then the line, through those points of the screen.
void paintStroke(QPainter& painter, const QPolygonF& points, const Stroke& stroke);
/// The same for a short line in the world. Unlike Overlay::polyline(), its dashes run on round the corners.
void paintStroke(Overlay& overlay, std::span<const Vec2> points, const Stroke& stroke);

} // namespace jw::inline canvas
