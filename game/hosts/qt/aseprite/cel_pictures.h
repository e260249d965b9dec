#pragma once

#include "game/hosts/qt/aseprite/byte_cursor.h"

#include <QImage>

#include <array>
#include <map>

namespace jw::inline qt {

enum class CelType { Raw, Linked, Compressed, Tilemap };

/// Decodes the cels of one Aseprite file, by its palette and tilesets so far. What is damaged gives a null picture.
class CelPictures {
public:
    CelPictures(int bitsPerPixel, int clearIndex) : bytesPerPixel_(bitsPerPixel / 8), clearIndex_(clearIndex) {}

    void readPalette(ByteCursor& chunk);
    /// Of the two older kinds, whose channels go up to `brightest`.
    void readOldPalette(ByteCursor& chunk, int brightest);
    void readTileset(ByteCursor& chunk);

    /// `data` follows the cel's header. A background has no clear index.
    QImage image(QByteArrayView data, bool compressed, bool background);
    QImage tilemap(QByteArrayView data, quint32 tileset);

    /// Counts pixels towards the most that one file may take to decode and merge. False once they are too many.
    bool spend(qint64 pixels);
    bool overspent() const { return left_ < 0; }

private:
    struct Strip {
        QSize tile;
        quint32 count = 0;
        QByteArrayView data;
        QImage picture{}; ///< The tiles, one under another, once a cel has needed them.
    };
    bool affords(qint64 width, qint64 height);
    QImage decoded(QByteArrayView data, qint64 width, qint64 height, bool compressed, bool background);

    int bytesPerPixel_;
    int clearIndex_;
    std::array<QRgb, 256> palette_{};
    bool hasNewPalette_ = false;
    std::map<quint32, Strip> tilesets_;
    qint64 left_ = 256'000'000;
};

} // namespace jw::inline qt
