#include "game/hosts/qt/alpha_trace.h"

#include "game/base/geometry.h"

#include <QImage>

#include <algorithm>

namespace jw::inline qt {

std::vector<Points> traceAlpha(const QImage& image) {
    constexpr int longestSide = 512;
    const QImage mask =
        image
            .scaled(image.size().boundedTo({longestSide, longestSide}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    const auto solid = [&](QPoint pixel) { return mask.rect().contains(pixel) && qAlpha(mask.pixel(pixel)) >= 128; };
    std::vector<bool> topVisited(static_cast<std::size_t>(mask.width()) * static_cast<std::size_t>(mask.height()));
    const auto visited = [&](QPoint pixel) {
        return topVisited[static_cast<std::size_t>(pixel.y()) * static_cast<std::size_t>(mask.width()) +
                          static_cast<std::size_t>(pixel.x())];
    };
    // Walks along the edges of pixels with the solid one on the right, and notes each corner.
    const auto walk = [&](QPoint start) {
        Points corners;
        QPoint pixel = start;
        QPoint way(1, 0);
        do {
            const QPoint left(way.y(), -way.x());
            if (way.x() == 1)
                visited(pixel) = true;
            if (solid(pixel + way) && !solid(pixel + way + left)) {
                pixel += way;
                continue;
            }
            // A little inside, so that corners which meet on a diagonal do not touch.
            const QPointF corner =
                QPointF(pixel) + QPointF(0.5, 0.5) + QPointF(way + left) * (solid(pixel + way) ? 0.5 : 0.499);
            corners.push_back({corner.x(), corner.y()});
            if (solid(pixel + way)) {
                pixel += way + left;
                way = left;
            } else {
                way = -left;
            }
        } while (pixel != start || way.x() != 1);
        return corners;
    };
    std::vector<Points> found;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (solid({x, y}) && !solid({x, y - 1}) && !visited({x, y})) {
                if (Points corners = walk({x, y}); signedArea(corners) > 0) // A hole runs the other way.
                    found.push_back(std::move(corners));
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const Points& outline) { return signedArea(outline); });

    std::vector<Points> outlines;
    for (const Points& corners : found) {
        if (signedArea(corners) < signedArea(found.front()) / 50 || outlines.size() == 32)
            break;
        Points outline = corners;
        for (double tolerance = std::max(0.9, std::max(mask.width(), mask.height()) / 90.0); tolerance > 0.2;
             tolerance /= 2) {
            if (Points fewer = simplified(corners, true, tolerance); fewer.size() >= 3 && !selfCrossing(fewer)) {
                outline = std::move(fewer);
                break;
            }
        }
        for (Vec2& point : outline)
            point = {point.x / mask.width() - 0.5, 0.5 - point.y / mask.height()};
        std::ranges::reverse(outline);
        outlines.push_back(std::move(outline));
    }
    return outlines;
}

} // namespace jw::inline qt
