#pragma once

#include "game/draw/viewport.h"

#include <QPointF>
#include <QSizeF>

namespace jw::inline tools {

/// The part of the world that the canvas shows. Screen points are the widget's, with y down.
struct CanvasView {
    static constexpr double minZoom = 0.005;
    static constexpr double maxZoom = 5000;
    static constexpr double zoomPerNotch = 1.2; ///< Of a wheel.

    Vec2 centre;
    double zoom = 48; ///< Pixels a metre.
    QSizeF size{800, 600};

    bool operator==(const CanvasView&) const = default;
    QPointF toScreen(Vec2 p) const {
        return {size.width() / 2 + (p.x - centre.x) * zoom, size.height() / 2 - (p.y - centre.y) * zoom};
    }
    Vec2 toWorld(QPointF p) const { return centre + Vec2{p.x() - size.width() / 2, size.height() / 2 - p.y()} / zoom; }
    Bounds visible() const { return Bounds::around(centre, Vec2{size.width(), size.height()} / zoom); }
    Viewport viewport() const { return {centre, zoom, {size.width(), size.height()}}; }
    /// What a length on the screen is in the world.
    double metres(double pixels) const { return pixels / zoom; }
    /// The power of ten just under a pixel: digits beyond it are not the user's choice.
    double finestStep() const { return std::pow(10.0, std::floor(std::log10(1 / zoom))); }
};

} // namespace jw::inline tools
