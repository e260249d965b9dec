#pragma once

#include "game/level/problem.h"

#include <QByteArray>
#include <QString>

namespace jw::inline qt {

/// The bytes of a regular file. Refuses a folder, a pipe, a device, and a file past the size limit.
Result<QByteArray> readFile(const QString& path);
/// The same as UTF-8 without a byte-order mark, from any Unicode encoding that the file's start gives away.
Result<QByteArray> readTextFile(const QString& path);

/// The file that `stored`, a path with either slash, names when it stands in a file in `folder`.
QString resolvePath(const QString& folder, std::string_view stored);
/// How a file in `folder` names `path`: relatively, or as "jumpwright:prefabs/car.jwl" if it ships with the
/// program, which is then found in any installation.
std::string storedPath(const QString& folder, const QString& path);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace jw::inline qt
