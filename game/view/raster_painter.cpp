#include "game/view/raster_painter.h"

#include "game/view/image_store.h"
#include "game/view/painting.h"

#include <QPainter>

#include <bit>

namespace jw {
namespace {

constexpr qsizetype mostPreparedBytes = qsizetype{48} << 20;
/// An upright picture up to this many pixels a side is scaled once and then only copied.
constexpr int largestPrepared = 768;

void writeBlocks(std::span<const Block> blocks, QRgb* pixels, qsizetype stride, QSize size, QPainter& painter) {
    for (const Block& block : blocks) {
        const int width = std::min<int>(block.right, size.width()) - block.left;
        const int height = std::min<int>(block.bottom, size.height()) - block.top;
        const Colour colour = block.colour;
        if (width <= 0 || height <= 0)
            continue;
        // Qt's own fill is quicker over an area, and much slower to start.
        if (width * height > 400) {
            painter.fillRect(block.left, block.top, width, height, toQt(colour));
            continue;
        }
        const QRgb value = 0xff000000U | QRgb{colour.r} << 16 | QRgb{colour.g} << 8 | colour.b;
        const auto share = [](QRgb pixel, QRgb of256) {
            return ((pixel & 0xff00ffU) * of256 >> 8 & 0xff00ffU) | ((pixel >> 8 & 0xff00ffU) * of256 & 0xff00ff00U);
        };
        const QRgb over = colour.a == 255 ? value : share(value, colour.a + 1U);
        QRgb* row = pixels + block.top * stride + block.left;
        for (int y = 0; y < height; ++y, row += stride) {
            for (int x = 0; x < width; ++x)
                row[x] = colour.a == 255 ? over : over + share(row[x], 256U - colour.a);
        }
    }
}

QPolygonF polygonOf(std::span<const PixelPoint> points) {
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(points.size()));
    for (const PixelPoint point : points)
        polygon << toQt(point);
    return polygon;
}

} // namespace

void RasterPainter::paint(const DrawList& list, QImage& image) {
    if (image.isNull())
        return;
    const qreal ratio = image.devicePixelRatio();
    image.setDevicePixelRatio(1);
    QRgb* const pixels = reinterpret_cast<QRgb*>(image.bits());
    {
        QPainter painter(&image);
        for (const DrawItem& item : list.items()) {
            if (item.type == DrawItem::Type::Blocks && image.depth() == 32)
                writeBlocks(list.blocksOf(item), pixels, image.bytesPerLine() / 4, image.size(), painter);
            else
                paintItem(list, item, painter);
        }
    }
    image.setDevicePixelRatio(ratio);
}

void RasterPainter::paint(const DrawList& list, QPainter& painter) {
    painter.save();
    painter.scale(1 / list.pixelRatio(), 1 / list.pixelRatio());
    for (const DrawItem& item : list.items())
        paintItem(list, item, painter);
    painter.restore();
}

void RasterPainter::paintItem(const DrawList& list, const DrawItem& item, QPainter& painter) {
    if (item.type == DrawItem::Type::Blocks) {
        for (const Block& block : list.blocksOf(item))
            painter.fillRect(block.left, block.top, block.right - block.left, block.bottom - block.top,
                             toQt(block.colour));
        return;
    }
    const std::span<const PixelPoint> points = list.pointsOf(item);
    if (item.type == DrawItem::Type::Picture) {
        paintPicture(points, item, painter);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (item.type == DrawItem::Type::Text) {
        paintText(painter, {toQt(points[0]), toQt(points[1])}, list.textOf(item));
    } else if (item.type == DrawItem::Type::Line) {
        QPen pen(toQt(item.colour), item.width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        pen.setMiterLimit(1);
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        if (isLoop(points))
            painter.drawPolygon(polygonOf(points.first(points.size() - 1)));
        else
            painter.drawPolyline(polygonOf(points));
    } else if (item.type == DrawItem::Type::Polygon) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQt(item.colour));
        painter.drawPolygon(polygonOf(points));
    } else {
        const QImage& source = images_.pixels(item.picture, sidesOf(points));
        QBrush brush(prepared(source, source.size(), item.colour, true));
        brush.setTransform(placementOf(points, source.size()));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, item.smooth);
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawPolygon(polygonOf(points.subspan(3)));
    }
}

void RasterPainter::paintPicture(std::span<const PixelPoint> points, const DrawItem& item, QPainter& painter) {
    std::array corners{points[0], points[1], points[2]};
    const auto same = [](float a, float b) { return std::abs(a - b) < 0.01F; };
    const bool upright = same(corners[0].y, corners[1].y) && same(corners[0].x, corners[2].x);
    const bool square = upright || (same(corners[0].x, corners[1].x) && same(corners[0].y, corners[2].y));
    if (square) {
        // On whole pixels, so that tiles leave no seams.
        for (PixelPoint& corner : corners)
            corner = {std::floor(corner.x + 0.501F), std::floor(corner.y + 0.501F)};
    }
    const QSizeF sides = sidesOf(corners);
    if (sides.isEmpty())
        return;
    const QImage& source = images_.pixels(item.picture, sides);
    if (upright && std::max(sides.width(), sides.height()) <= largestPrepared) {
        const QSize size(qRound(corners[1].x - corners[0].x), qRound(corners[2].y - corners[0].y));
        painter.drawImage(QPointF(std::min(corners[0].x, corners[1].x), std::min(corners[0].y, corners[2].y)),
                          prepared(source, size, item.colour, item.smooth));
        return;
    }
    const QTransform before = painter.worldTransform();
    const qreal opacity = painter.opacity();
    painter.setRenderHint(QPainter::Antialiasing, !square && !same(corners[0].x, corners[2].x));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, item.smooth);
    painter.setWorldTransform(placementOf(corners, source.size()), true);
    painter.setOpacity(opacity * item.colour.a / 255);
    painter.drawImage(QPointF(), prepared(source, source.size(), {item.colour.r, item.colour.g, item.colour.b}, true));
    painter.setOpacity(opacity);
    painter.setWorldTransform(before);
}

const QImage& RasterPainter::prepared(const QImage& source, QSize size, Colour tint, bool smooth) {
    if (size == source.size() && tint == Colour{})
        return source;
    const auto side = [](int pixels) { return quint64{static_cast<quint16>(pixels)}; };
    const std::pair key{smooth ? source.cacheKey() : -source.cacheKey(),
                        side(size.width()) << 48 | side(size.height()) << 32 | std::bit_cast<quint32>(tint)};
    if (const auto known = prepared_.constFind(key); known != prepared_.constEnd())
        return *known;
    if (preparedBytes_ > mostPreparedBytes) {
        prepared_.clear();
        preparedBytes_ = 0;
    }
    const QImage scaled = source.scaled(std::abs(size.width()), std::abs(size.height()), Qt::IgnoreAspectRatio,
                                        smooth ? Qt::SmoothTransformation : Qt::FastTransformation);
    preparedBytes_ += scaled.sizeInBytes() + 256;
    return *prepared_.insert(key, tinted(scaled.mirrored(size.width() < 0, size.height() < 0), tint));
}

} // namespace jw
