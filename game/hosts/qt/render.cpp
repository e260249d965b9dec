#include "game/hosts/qt/render.h"

#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/raster_painter.h"
#include "game/play/view/camera.h"

namespace jw::inline qt {
namespace {

/// The objects with a margin, but no further than the camera can see.
Bounds framedPart(const Level& level, const Scene& scene) {
    const Bounds objects = scene.bounds();
    if (objects.empty())
        return Bounds::around({}, {16, 9});
    const Settings& limits = level.settings();
    const Bounds all = objects.grown(1);
    const Bounds seen{
        {std::max(all.min.x, limits.left.value_or(all.min.x)), std::max(all.min.y, limits.bottom.value_or(all.min.y))},
        {std::min(all.max.x, limits.right.value_or(all.max.x)), std::min(all.max.y, limits.top.value_or(all.max.y))}};
    return seen.grown(-0.01).empty() ? all : seen;
}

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
    const Bounds bounds = framedPart(level, Scene(level));
    const Vec2 size = bounds.size();
    const double scale = std::min(pixelsPerMetre, longestSide / std::max(size.x, size.y));
    const auto pixels = [scale](double metres) { return std::max(1.0, std::round(metres * scale)); };
    return {bounds.centre(), scale, {pixels(size.x), pixels(size.y)}};
}

QImage renderLevel(const Level& level, const QString& folder, QSize size, bool sky) {
    const Scene scene(level);
    ImageStore images;
    Viewport viewport = Viewport::fitting(framedPart(level, scene), {1.0 * size.width(), 1.0 * size.height()});
    const double viewHeight = level.settings().viewHeight;
    if (level.player() != Handle::None && viewport.visible().size().y > 2 * viewHeight) {
        Camera camera;
        camera.snap(level[level.player()].position + Vec2{viewHeight / 2, 0});
        viewport = camera.viewport(level.settings(), viewport.size);
    }
    return renderScene(level, scene, folder, images, viewport, {.asPlayed = true, .sky = sky});
}

QImage renderLevel(const Level& level, const QString& folder, ImageStore& images, const Viewport& viewport,
                   const DrawOptions& options) {
    return renderScene(level, Scene(level), folder, images, viewport, options);
}

} // namespace jw::inline qt
