#include "game/hosts/qt/aseprite/cel_pictures.h"

#include "game/hosts/qt/image_kinds.h"

#include <zlib.h>

#include <span>

namespace jw::inline qt {
namespace {

/// Empty unless the stream holds just that many bytes. Qt's own function would go on for as long as the stream does.
QByteArray inflatedTo(QByteArrayView stream, qint64 size) {
    constexpr qint64 bestRatio = 1032;
    if (size > stream.size() * bestRatio)
        return {};
    QByteArray bytes(size, Qt::Uninitialized);
    auto length = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                  reinterpret_cast<const Bytef*>(stream.data()), static_cast<uLong>(stream.size()));
    return status == Z_OK && length == static_cast<uLongf>(size) ? bytes : QByteArray();
}

QRgb readChannels(ByteCursor& chunk, int brightest, bool withAlpha) {
    std::array channels{0, 0, 0, 255};
    for (int& channel : std::span(channels).first(withAlpha ? 4 : 3))
        channel = chunk.byte() * 255 / brightest;
    return qRgba(channels[0], channels[1], channels[2], channels[3]);
}

} // namespace

void CelPictures::readPalette(ByteCursor& chunk) {
    hasNewPalette_ = true;
    chunk.take(4);
    const quint32 first = chunk.doubleWord();
    const quint32 last = chunk.doubleWord();
    chunk.take(8);
    for (quint32 index = first; index <= last && index < palette_.size(); ++index) {
        const bool named = (chunk.word() & 1) != 0;
        palette_[index] = readChannels(chunk, 255, true);
        if (named)
            chunk.text();
    }
}

void CelPictures::readOldPalette(ByteCursor& chunk, int brightest) {
    std::size_t index = 0;
    for (int packets = hasNewPalette_ ? 0 : chunk.word(); packets > 0 && index < palette_.size(); --packets) {
        index += static_cast<std::size_t>(chunk.byte());
        const int count = chunk.byte();
        for (int left = count == 0 ? 256 : count; left > 0 && index < palette_.size(); --left)
            palette_[index++] = readChannels(chunk, brightest, false);
    }
}

void CelPictures::readTileset(ByteCursor& chunk) {
    constexpr quint32 linksToFile = 1, holdsTiles = 2;
    Strip& strip = tilesets_[chunk.doubleWord()] = {};
    const quint32 flags = chunk.doubleWord();
    strip.count = chunk.doubleWord();
    strip.tile = QSize{chunk.word(), chunk.word()};
    chunk.take(16);
    chunk.text();
    chunk.take(flags & linksToFile ? 8 : 0);
    if (flags & holdsTiles)
        strip.data = chunk.take(chunk.doubleWord());
}

bool CelPictures::spend(qint64 pixels) {
    // The smallest piece of work has a cost too.
    left_ -= std::max<qint64>(pixels, 256);
    return !overspent();
}

bool CelPictures::affords(qint64 width, qint64 height) {
    if (width > mostImagePixels || height > mostImagePixels || width * height > mostImagePixels)
        left_ = -1;
    return !overspent() && spend(width * height) && width > 0 && height > 0;
}

QImage CelPictures::decoded(QByteArrayView data, qint64 width, qint64 height, bool compressed, bool background) {
    if (!affords(width, height))
        return {};
    const qint64 size = width * height * bytesPerPixel_;
    const QByteArray inflated = compressed ? inflatedTo(data, size) : QByteArray();
    if (compressed)
        data = inflated;
    if (data.size() < size)
        return {};
    QImage picture(static_cast<int>(width), static_cast<int>(height), QImage::Format_ARGB32_Premultiplied);
    const auto* in = reinterpret_cast<const uchar*>(data.data());
    for (QRgb& pixel :
         std::span(reinterpret_cast<QRgb*>(picture.bits()), static_cast<std::size_t>(picture.sizeInBytes() / 4))) {
        if (bytesPerPixel_ == 1)
            pixel = *in == clearIndex_ && !background ? 0 : palette_[*in];
        else
            pixel = bytesPerPixel_ == 2 ? qRgba(in[0], in[0], in[0], in[1]) : qRgba(in[0], in[1], in[2], in[3]);
        pixel = qPremultiply(pixel);
        in += bytesPerPixel_;
    }
    return picture;
}

QImage CelPictures::image(QByteArrayView data, bool compressed, bool background) {
    ByteCursor cel(data);
    const QSize size{cel.word(), cel.word()};
    return decoded(cel.rest(), size.width(), size.height(), compressed, background);
}

QImage CelPictures::tilemap(QByteArrayView data, quint32 tileset) {
    ByteCursor cel(data);
    const QSize cells{cel.word(), cel.word()};
    const int bitsPerTile = cel.word();
    const quint32 indexMask = cel.doubleWord();
    const quint32 flipX = cel.doubleWord();
    const quint32 flipY = cel.doubleWord();
    const quint32 flipDiagonal = cel.doubleWord();
    cel.take(10);
    Strip& strip = tilesets_[tileset];
    const int width = strip.tile.width();
    const int height = strip.tile.height();
    if (strip.picture.isNull())
        strip.picture = decoded(strip.data, width, qint64{height} * strip.count, true, false);
    if (strip.picture.isNull() || bitsPerTile != 32 ||
        !affords(qint64{width} * cells.width(), qint64{height} * cells.height()))
        return {};
    const QByteArray numbers = inflatedTo(cel.rest(), qint64{4} * cells.width() * cells.height());
    if (numbers.isEmpty())
        return {};
    QImage picture(width * cells.width(), height * cells.height(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < picture.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            const auto number =
                qFromLittleEndian<quint32>(numbers.data() + 4 * (qsizetype{y / height} * cells.width() + x / width));
            QPoint within(number & flipX ? width - 1 - x % width : x % width,
                          number & flipY ? height - 1 - y % height : y % height);
            if (number & flipDiagonal)
                within = within.transposed();
            const bool shows = (number & indexMask) < strip.count && within.x() < width && within.y() < height;
            line[x] =
                shows ? strip.picture.pixel(within.x(), static_cast<int>(number & indexMask) * height + within.y()) : 0;
        }
    }
    return picture;
}

} // namespace jw::inline qt
