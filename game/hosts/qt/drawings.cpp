#include "game/hosts/qt/drawings.h"

#include <QFile>
#include <QPainter>
#include <QPicture>

namespace jw::inline qt {

QImage drawingAt(const QString& name, QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QFile file(":/" + name + ".pic");
    if (QPicture recording; file.open(QIODevice::ReadOnly) && recording.load(&file)) {
        QPainter painter(&image);
        // Playing scales by the ratio of the two resolutions.
        painter.scale(1.0 * size.width() / recordedSide * recording.logicalDpiX() / image.logicalDpiX(),
                      1.0 * size.height() / recordedSide * recording.logicalDpiY() / image.logicalDpiY());
        recording.play(&painter);
    }
    return image;
}

QImage programPicture(int side) { return drawingAt("icons/jumpwright", {side, side}); }

} // namespace jw::inline qt
