#pragma once

#include "game/base/math.h"

#include <algorithm>

namespace jw::inline draw {

/// Which part of the world a picture shows. Screen points are logical pixels from the top left, with y down.
struct Viewport {
    Vec2 centre;
    double scale = 50; ///< Pixels a metre.
    Vec2 size{1280, 720};

    bool operator==(const Viewport&) const = default;
    Vec2 toScreen(Vec2 world) const {
        return {(world.x - centre.x) * scale + size.x / 2, (centre.y - world.y) * scale + size.y / 2};
    }
    Vec2 toWorld(Vec2 screen) const {
        return {centre.x + (screen.x - size.x / 2) / scale, centre.y - (screen.y - size.y / 2) / scale};
    }
    Bounds visible() const { return Bounds::around(centre, size / scale); }

    /// At another scale, with what lies under a screen point staying there.
    Viewport zoomedAt(Vec2 screen, double newScale) const {
        Viewport zoomed{centre, newScale, size};
        zoomed.centre += toWorld(screen) - zoomed.toWorld(screen);
        return zoomed;
    }

    /// Shows all of `bounds`, with `margin` pixels round it, but is never closer than `maxScale`.
    static Viewport fitting(const Bounds& bounds, Vec2 size, double margin = 0, double maxScale = 100) {
        if (bounds.empty() || !std::isfinite(bounds.size().x + bounds.size().y))
            return {{}, std::min(50.0, maxScale), size};
        const auto along = [&](double pixels, double metres) {
            return std::max(pixels - 2 * margin, 1.0) / std::max(metres, 1e-6);
        };
        const double scale = std::min({along(size.x, bounds.size().x), along(size.y, bounds.size().y), maxScale});
        return {bounds.centre(), scale, size};
    }

    /// A unit is a pixel, with the origin at the bottom left: for what stays in place on the screen.
    static Viewport ofPixels(Vec2 size) { return {size / 2, 1, size}; }
};

} // namespace jw::inline draw
