#pragma once

#include "game/draw/draw_scene.h"
#include "game/hosts/qt/raster_painter.h"

#include <QImage>

namespace jw::inline formats {

/// Paints parts of a small level that holds only what one picture needs.
class PartPainter {
public:
    PartPainter(Level level, const QString& folder, ImageStore& images);

    QImage paint(const Viewport& viewport, const DrawOptions& options = {.asPlayed = true, .sky = false});

private:
    Level level_;
    Scene scene_;
    PictureSource& pictures_;
    RasterPainter painter_;
    DrawList list_;
};

/// The smallest rectangle that holds every pixel that is not clear.
QRect paintedPart(const QImage& image);

Object withoutParent(Object object);
/// A level of one tile layer or terrain, with the tilesets and materials that it draws on.
Level aloneWithItsArt(const Level& level, const Object& layer);
/// Null if there is no such material, or if it has the default look.
const Tileset* artOfMaterial(const Level& level, std::string_view id);
/// The pixels to a metre at which a tile layer or terrain shows its art at its own size.
double naturalScale(const Level& level, const Object& layer);

} // namespace jw::inline formats
