#include "game/view/render.h"

#include "game/view/image_store.h"
#include "game/view/raster_painter.h"

namespace jw {
namespace {

QImage renderScene(const Level& level, const Scene& scene, const QString& folder, ImageStore& images,
                   const Viewport& viewport, const DrawOptions& options) {
    DrawList list;
    list.begin(viewport);
    drawScene(list, level, scene, images.pictures(folder), options);
    QImage image(list.width(), list.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    RasterPainter(images).paint(list, image);
    return image;
}

} // namespace

Viewport wholeLevelView(const Level& level, double pixelsPerMetre, double longestSide) {
    Bounds bounds = Scene(level).bounds();
    bounds = bounds.empty() ? Bounds::around({}, {16, 9}) : bounds.grown(1);
    const Vec2 size = bounds.size();
    const double scale = std::min(pixelsPerMetre, longestSide / std::max(size.x, size.y));
    const auto pixels = [scale](double metres) { return std::max(1.0, std::round(metres * scale)); };
    return {bounds.centre(), scale, {pixels(size.x), pixels(size.y)}};
}

QImage renderLevel(const Level& level, const QString& folder, QSize size, bool sky) {
    const Scene scene(level);
    ImageStore images;
    const Viewport viewport = Viewport::fitting(scene.bounds(), {1.0 * size.width(), 1.0 * size.height()},
                                                std::min(size.width(), size.height()) * 0.06);
    return renderScene(level, scene, folder, images, viewport, {.asPlayed = true, .sky = sky});
}

QImage renderLevel(const Level& level, const QString& folder, ImageStore& images, const Viewport& viewport,
                   const DrawOptions& options) {
    return renderScene(level, Scene(level), folder, images, viewport, options);
}

} // namespace jw
