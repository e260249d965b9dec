#pragma once

#include "game/level/problem.h"

#include <QSize>
#include <QStringList>

/// Which files are art, by their extensions in any case, and how large a picture may be.
namespace jw::inline qt {

bool isAsepritePath(std::string_view path);
/// Whether a sprite's `region` chooses among its pictures: an atlas's regions, or an Aseprite file's tags.
bool hasRegions(std::string_view path);
/// An image of any kind, or an atlas.
bool isArtPath(const QString& path);
/// Those extensions as "*.png" and so on.
QStringList artPatterns();

inline constexpr qint64 mostImagePixels = 64'000'000;
bool withinImageLimits(QSize size);
Problem badImage(const QString& path, Message message);
Problem imageTooLarge(const QString& path, QSize size);

} // namespace jw::inline qt
