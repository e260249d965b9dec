#include "editor/panels/paint/stamp_picture.h"

#include "editor/document/document.h"
#include "editor/tools/paint/cell_figures.h"
#include "editor/tools/paint/paint_gestures.h"
#include "editor/workbench/workbench.h"
#include "game/draw/draw_scene.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/raster_painter.h"

namespace jw::inline panels {
namespace {

/// With the materials and tilesets as `source` has them.
Level levelOfStamp(const Level& source, const CellStamp& stamp) {
    Level level;
    level.editSettings().sky = source.settings().sky;
    for (const Kind kind : {Kind::Tileset, Kind::Material}) {
        for (const Handle handle : source.ofKind(kind)) {
            Object definition = source[handle];
            definition.parent.clear();
            level.add(std::move(definition));
        }
    }
    const Handle layer = level.add(layerFor(source, stamp));
    CellStamp own = stamp;
    for (ObjectPtr& material : own.materials)
        if (const Handle handle = material ? level.handleOf(materialIdIn(source, *material)) : Handle::None;
            handle != Handle::None)
            material = level.share(handle);
    EditBuilder edit(level);
    if (!layStamp(edit, layer, own))
        level.apply(edit.finish());
    return level;
}

QImage drawnStamp(Workbench& workbench, const CellStamp& stamp, const Viewport& viewport, const QColor& behind) {
    const Level level = levelOfStamp(workbench.document().level(), stamp);
    DrawList list;
    list.begin(viewport);
    drawScene(list, level, Scene(level), workbench.images().pictures(workbench.document().folder()), {.sky = false});
    QImage image(list.width(), list.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(behind);
    RasterPainter(workbench.images()).paint(list, image);
    return image;
}

} // namespace

QImage stampPicture(Workbench& workbench, const CellStamp& stamp, int pixels) {
    constexpr double mostPixelsACell = 64;
    const Bounds bounds = cellFrameOf(layerFor(workbench.document().level(), stamp)).boundsOf(stamp.bounds);
    const Vec2 size = bounds.size();
    const double scale = std::min(mostPixelsACell, pixels / std::max(size.x, size.y));
    return drawnStamp(workbench, stamp,
                      {bounds.centre(), scale, {std::ceil(size.x * scale), std::ceil(size.y * scale)}},
                      Qt::transparent);
}

QImage materialSwatch(Workbench& workbench, const ObjectPtr& material, QSize size) {
    const Surface& surface = material->as<Material>()->surface;
    const bool thin =
        surface.oneWay || surface.acts == Acts::Hazard || surface.conveyor != 0 || surface.springboard > 0;
    const CellRect cells{0, 0, surface.acts == Acts::Ladder ? 1 : 3, thin ? 1 : 2};
    const CellStamp stamp = filledWith(stampOfMaterial(material), rectangleOfCells(cells), {}).value_or(CellStamp{});
    const Vec2 pixels{1.0 * size.width(), 1.0 * size.height()};
    return drawnStamp(workbench, stamp, {CellFrame().boundsOf(cells).centre(), pixels.y / 2.4, pixels},
                      QColor(128, 140, 160, 50));
}

QImage tilePicture(Workbench& workbench, const Tileset& tileset, int index) {
    const TilePicture source = pictureOfTile(tileset, index);
    PictureSource& pictures = workbench.images().pictures(workbench.document().folder());
    const Picture picture = pictures.part(source);
    return workbench.images().pixels(picture.id, QSizeF(picture.width, picture.height));
}

} // namespace jw::inline panels
