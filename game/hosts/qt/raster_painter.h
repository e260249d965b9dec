#pragma once

#include "game/draw/draw_list.h"

#include <QHash>
#include <QImage>
#include <QObject>

class QPainter;

namespace jw::inline qt {

class ImageStore;

/// Paints a draw list with QPainter. Keep one for as long as a view lives: it remembers scaled and tinted pictures.
class RasterPainter {
public:
    explicit RasterPainter(ImageStore& images);

    /// Over what the image holds. It is RGB32 or ARGB32_Premultiplied, of the list's size in device pixels, and no
    /// QPainter is open on it. The fast way: blocks are written straight into it.
    void paint(const DrawList& list, QImage& image);
    /// Through an open painter, in its logical pixels, such as for a few ghosts over a widget.
    void paint(const DrawList& list, QPainter& painter);

private:
    void paintItem(const DrawList& list, const DrawItem& item, QPainter& painter);
    void paintPicture(std::span<const PixelPoint> points, const DrawItem& item, QPainter& painter);
    /// Scaled and tinted; a negative side mirrors it. Good until the next call.
    const QImage& prepared(const QImage& source, QSize size, Colour tint, bool smooth);

    bool copyArt(std::span<const PixelPoint> corners, const DrawItem& item, QImage& image);

    ImageStore& images_;
    QImage backdrop_;
    int backdropKey_ = 0;
    QHash<std::pair<quint64, quint32>, QImage> smallArt_;
    QHash<std::pair<qint64, quint64>, QImage> prepared_;
    qsizetype preparedBytes_ = 0;
    QObject listener_; ///< Drops the copies as soon as the store drops their sources.
};

} // namespace jw::inline qt
