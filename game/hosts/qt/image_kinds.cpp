#include "game/hosts/qt/image_kinds.h"

#include "game/draw/atlas.h"
#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline qt {

bool isAsepritePath(std::string_view path) {
    const QLatin1String bytes(path.data(), std::ssize(path));
    return bytes.endsWith(QLatin1String(".aseprite"), Qt::CaseInsensitive) ||
           bytes.endsWith(QLatin1String(".ase"), Qt::CaseInsensitive);
}

bool hasRegions(std::string_view path) { return isAtlasPath(path) || isAsepritePath(path); }

QStringList artPatterns() {
    static const QStringList patterns{"*.png", "*.jpg", "*.jpeg", "*.bmp", "*.aseprite", "*.ase", "*.atlas"};
    return patterns;
}

bool isArtPath(const QString& path) {
    const QStringList patterns = artPatterns();
    return std::ranges::any_of(patterns,
                               [&](QStringView each) { return path.endsWith(each.mid(1), Qt::CaseInsensitive); });
}

bool withinImageLimits(QSize size) {
    return std::max(size.width(), size.height()) <= limits::imageSide &&
           qint64{size.width()} * size.height() <= mostImagePixels;
}

Problem badImage(const QString& path, Message message) {
    return {.code = "bad-image", .message = std::move(message), .file = path.toStdString()};
}

Problem imageTooLarge(const QString& path, QSize size) {
    return badImage(path,
                    {JW_TEXT("The picture is %1 by %2 pixels. The limit is %3 a side, and 64 megapixels in all."),
                     {std::to_string(size.width()), std::to_string(size.height()), std::to_string(limits::imageSide)}});
}

} // namespace jw::inline qt
