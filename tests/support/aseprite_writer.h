#pragma once

#include <QByteArray>
#include <QList>
#include <QRgb>

/// Writes the parts of small Aseprite files.
namespace jw::test::ase {

inline QByteArray words(std::initializer_list<int> values) {
    QByteArray bytes;
    for (const int value : values)
        bytes.append(static_cast<char>(value)).append(static_cast<char>(value >> 8));
    return bytes;
}
inline QByteArray longWord(qint64 value) {
    return words({static_cast<int>(value & 0xffff), static_cast<int>(value >> 16)});
}
inline QByteArray zeros(qsizetype count) { return {count, '\0'}; }
inline QByteArray named(const QByteArray& name) { return words({static_cast<int>(name.size())}) + name; }
inline QByteArray packed(const QByteArray& bytes) { return qCompress(bytes).mid(4); }
inline QByteArray chunk(int type, const QByteArray& data) { return longWord(data.size() + 6) + words({type}) + data; }

inline QByteArray rgba(std::initializer_list<QRgb> pixels) {
    QByteArray bytes;
    for (const QRgb pixel : pixels)
        bytes += words({qRed(pixel) | qGreen(pixel) << 8, qBlue(pixel) | qAlpha(pixel) << 8});
    return bytes;
}

struct LayerOptions {
    int flags = 1;
    int type = 0;
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};
inline QByteArray layer(const LayerOptions& o = {}) {
    return chunk(0x2004, words({o.flags, o.type, o.depth, 0, 0, o.blend, o.opacity, 0}) + named("layer") +
                             zeros(o.type == 2 ? 4 : 0));
}

struct CelOptions {
    int layer = 0;
    int x = 0;
    int opacity = 255;
    int type = 2;
    int lift = 0;
};
inline QByteArray celOf(const CelOptions& o, const QByteArray& data) {
    return chunk(0x2005,
                 words({o.layer, o.x, 0}) + static_cast<char>(o.opacity) + words({o.type, o.lift}) + zeros(5) + data);
}
/// One row of pixels.
inline QByteArray cel(std::initializer_list<QRgb> row, const CelOptions& o = {}) {
    return celOf(o, words({static_cast<int>(row.size()), 1}) + (o.type == 2 ? packed(rgba(row)) : rgba(row)));
}

struct TagOptions {
    QByteArray name;
    int from = 0;
    int to = 0;
    int direction = 0;
};
inline QByteArray tags(const QList<TagOptions>& all) {
    QByteArray data = words({static_cast<int>(all.size())}) + zeros(8);
    for (const TagOptions& tag : all)
        data += words({tag.from, tag.to, tag.direction}) + zeros(11) + named(tag.name);
    return chunk(0x2018, data);
}

inline QByteArray frame(const QByteArrayList& chunks, int milliseconds = 100) {
    const QByteArray data = chunks.join();
    return longWord(data.size() + 16) + words({0xf1fa, static_cast<int>(chunks.size()), milliseconds}) + zeros(6) +
           data;
}

struct FileOptions {
    int width = 1;
    int height = 1;
    int depth = 32;
    int flags = 1;
    int clearIndex = 0;
};
inline QByteArray file(const QByteArrayList& frames, const FileOptions& o = {}) {
    const QByteArray data = frames.join();
    const QByteArray header =
        longWord(data.size() + 128) +
        words({0xa5e0, static_cast<int>(frames.size()), o.width, o.height, o.depth, o.flags, 0, 100}) + zeros(8) +
        words({o.clearIndex});
    return header + zeros(128 - header.size()) + data;
}

/// One pixel: red for 100 ms, green for 300, and blue for `last`.
inline QByteArray traffic(int last = 200) {
    return file({frame({layer(),
                        tags({{"idle", 0, 0}, {"run", 0, 2}, {"back", 0, 2, 1}, {"swing", 0, 2, 2}, {"sway", 0, 2, 3}}),
                        cel({0xffff0000})}),
                 frame({cel({0xff00ff00})}, 300), frame({cel({0xff0000ff})}, last)});
}

} // namespace jw::test::ase
