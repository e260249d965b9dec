#include "game/hosts/qt/raster_painter.h"

#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/painting.h"

#include <QPainter>

#include <bit>
#include <cstring>
#include <utility>

namespace jw::inline qt {
namespace {

constexpr qsizetype mostPreparedBytes = qsizetype{48} << 20;
/// An upright picture up to this many pixels a side is scaled once and then only copied.
constexpr int largestPrepared = 768;

constexpr QRgb shareOfPixel(QRgb pixel, QRgb of256) {
    return ((pixel & 0xff00ffU) * of256 >> 8 & 0xff00ffU) | ((pixel >> 8 & 0xff00ffU) * of256 & 0xff00ff00U);
}

/// Lays premultiplied pixels over others, four at a time.
void blendPixels(const QRgb* in, QRgb* out, int count) {
    using Pixels [[gnu::vector_size(16)]] = std::uint32_t;
    using Channels [[gnu::vector_size(16)]] = std::uint16_t;
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        Pixels over;
        Channels under;
        std::memcpy(&over, in + x, sizeof over);
        std::memcpy(&under, out + x, sizeof under);
        const Pixels left = 256 - (over >> 24);
        const auto share = std::bit_cast<Channels>(left | left << 16);
        over += std::bit_cast<Pixels>((under & 0xff) * share >> 8 | ((under >> 8) * share & 0xff00));
        std::memcpy(out + x, &over, sizeof over);
    }
    for (; x < count; ++x)
        out[x] = in[x] + shareOfPixel(out[x], 256 - (in[x] >> 24));
}

int nearestPixel(float value) { return static_cast<int>(std::floor(value + 0.501F)); }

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
        const QRgb over = colour.a == 255 ? value : shareOfPixel(value, colour.a + 1U);
        QRgb* row = pixels + block.top * stride + block.left;
        for (int y = 0; y < height; ++y, row += stride) {
            if (colour.a == 255) {
                std::fill_n(row, width, over);
                continue;
            }
            for (int x = 0; x < width; ++x)
                row[x] = over + shareOfPixel(row[x], 256U - colour.a);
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

RasterPainter::RasterPainter(ImageStore& images) : images_(images) {
    QObject::connect(&images, &ImageStore::changed, &listener_, [this] {
        smallArt_.clear();
        prepared_.clear();
        preparedBytes_ = 0;
    });
}

void RasterPainter::paint(const DrawList& list, QImage& image) {
    if (image.depth() != 32)
        return;
    const qreal ratio = image.devicePixelRatio();
    image.setDevicePixelRatio(1);
    const auto paintAll = [&](std::span<const DrawItem> items, QImage& target) {
        QRgb* const pixels = reinterpret_cast<QRgb*>(target.bits());
        QPainter painter(&target);
        for (const DrawItem& item : items) {
            if (item.type == DrawItem::Type::Blocks)
                writeBlocks(list.blocksOf(item), pixels, target.bytesPerLine() / 4, target.size(), painter);
            else if (item.type != DrawItem::Type::Picture || !copyArt(list.pointsOf(item), item, target))
                paintItem(list, item, painter);
        }
    };
    const DrawList::Backdrop& backdrop = list.backdrop();
    if (backdrop.items > 0) {
        if (backdrop_.size() != image.size() || backdropKey_ != backdrop.key) {
            backdrop_ = QImage(image.size(), QImage::Format_ARGB32_Premultiplied);
            backdrop_.fill(Qt::black);
            backdropKey_ = backdrop.key;
            paintAll(list.items().first(backdrop.items), backdrop_);
        }
        for (int y = 0; y < image.height(); ++y)
            std::copy_n(backdrop_.constScanLine(y), backdrop_.bytesPerLine(), image.scanLine(y));
    }
    paintAll(list.items().subspan(backdrop.items), image);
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
        // A smoothed edge would leave a hairline beside a tile, which lies on whole pixels.
        painter.setRenderHint(QPainter::Antialiasing, item.smooth);
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawPolygon(polygonOf(points.subspan(3)));
    }
}

/// Small upright art, such as grass, comes by the thousand, and QPainter takes longer to start a copy than to make it.
bool RasterPainter::copyArt(std::span<const PixelPoint> corners, const DrawItem& item, QImage& image) {
    constexpr int largest = 24;
    if (!isArt(item.picture) || corners[0].y != corners[1].y || corners[0].x != corners[2].x)
        return false;
    const QPoint start(nearestPixel(corners[0].x), nearestPixel(corners[0].y));
    const int across = nearestPixel(corners[1].x) - start.x();
    const int down = nearestPixel(corners[2].y) - start.y();
    if (across == 0 || down == 0 || std::abs(across) > largest || std::abs(down) > largest)
        return false;
    if (smallArt_.size() > 4096)
        smallArt_.clear();
    const auto side = [](int pixels) { return quint64{static_cast<quint16>(pixels)}; };
    QImage& art = smallArt_[{side(across) << 48 | side(down) << 32 | static_cast<quint32>(item.picture),
                             std::bit_cast<quint32>(item.colour)}];
    if (art.isNull())
        art = prepared(images_.pixels(item.picture, QSizeF(std::abs(across), std::abs(down))), {across, down},
                       item.colour, true);
    const int left = start.x() + std::min(across, 0);
    const int top = start.y() + std::min(down, 0);
    const int from = std::max(left, 0);
    const int count = std::min(left + std::abs(across), image.width()) - from;
    const int bottom = std::min(top + std::abs(down), image.height());
    const qsizetype stride = image.bytesPerLine() / 4;
    const auto* source = reinterpret_cast<const QRgb*>(art.constBits());
    auto* target = reinterpret_cast<QRgb*>(image.bits());
    for (qsizetype y = std::max(top, 0); y < bottom && count > 0; ++y) {
        const QRgb* in = source + (y - top) * std::abs(across) + (from - left);
        QRgb* out = target + y * stride + from;
        blendPixels(in, out, count);
    }
    return true;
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

} // namespace jw::inline qt
