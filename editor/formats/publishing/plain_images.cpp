#include "editor/formats/publishing/plain_images.h"

#include <QBuffer>
#include <QtEndian>

namespace jw::inline formats {
namespace {

QByteArray plainPng(const QByteArray& file) {
    QByteArray plain = file.left(8);
    for (qsizetype at = 8; at + 12 <= file.size();) {
        const qsizetype size = qsizetype{12} + qFromBigEndian<quint32>(file.constData() + at);
        const QByteArray type = file.mid(at + 4, 4);
        if (QByteArrayList{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"}.contains(type))
            plain += file.mid(at, size);
        if (type == "IEND")
            return plain;
        at += size;
    }
    return {};
}

QByteArray plainJpeg(const QByteArray& file) {
    constexpr quint16 scan = 0xffda;
    constexpr quint16 comment = 0xfffe;
    constexpr quint16 jfif = 0xffe0;
    constexpr quint16 adobe = 0xffee; // These two of the applications' segments say how the colours are coded.
    QByteArray plain = file.left(2);
    for (qsizetype at = 2; at + 4 <= file.size() && file[at] == '\xff';) {
        const auto marker = qFromBigEndian<quint16>(file.constData() + at);
        if (marker == scan) {
            const qsizetype end = file.indexOf("\xff\xd9", at);
            return end < 0 ? QByteArray() : plain + file.mid(at, end + 2 - at);
        }
        const qsizetype size = 2 + qFromBigEndian<quint16>(file.constData() + at + 2);
        if (marker != comment && (marker <= jfif || marker == adobe))
            plain += file.mid(at, size);
        at += size;
    }
    return {};
}

} // namespace

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return plainPng(buffer.data());
}

QByteArray withoutMetadata(const QByteArray& file) {
    if (file.startsWith("\x89PNG"))
        return plainPng(file);
    return file.startsWith("\xff\xd8") ? plainJpeg(file) : QByteArray();
}

} // namespace jw::inline formats
