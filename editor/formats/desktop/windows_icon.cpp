#include "editor/formats/desktop/windows_icon.h"

#include <QBuffer>
#include <QPainter>
#include <QtEndian>

namespace jw::inline formats {
namespace {

/// An .ico file begins with a count, has an entry for each size that ends in its offset, and then their bitmaps.
constexpr qsizetype icoHeadBytes = 6;
constexpr qsizetype icoEntryBytes = 16;
constexpr qsizetype bitmapHeadBytes = 40;

/// Qt writes one size to a file.
QByteArray iconOfSide(const QImage& picture, int side) {
    const QImage fitted = picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage square(side, side, QImage::Format_ARGB32);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - fitted.width()) / 2, (side - fitted.height()) / 2, fitted);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    square.save(&buffer, "ICO");
    return bytes;
}

} // namespace

QByteArray windowsIcon(const QImage& picture) {
    QByteArray head("\0\0\1\0\0\0", icoHeadBytes);
    head[4] = static_cast<char>(windowsIconSides.size());
    QByteArray bitmaps;
    for (const int side : windowsIconSides) {
        const QByteArray one = iconOfSide(picture, side);
        head += one.mid(icoHeadBytes, icoEntryBytes);
        const qsizetype offset = icoHeadBytes + icoEntryBytes * std::ssize(windowsIconSides) + bitmaps.size();
        qToLittleEndian(static_cast<quint32>(offset), head.data() + head.size() - 4);
        bitmaps += one.mid(icoHeadBytes + icoEntryBytes);
    }
    return head + bitmaps;
}

void replaceWindowsIcon(QByteArray& program, const QImage& picture) {
    for (const int side : windowsIconSides) {
        const QByteArray bitmap = iconOfSide(picture, side).mid(icoHeadBytes + icoEntryBytes);
        if (const qsizetype at = program.lastIndexOf(bitmap.left(bitmapHeadBytes)); at >= 0)
            program.replace(at, bitmap.size(), bitmap);
    }
}

} // namespace jw::inline formats
