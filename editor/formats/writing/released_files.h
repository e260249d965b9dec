#pragma once

#include <QString>

namespace jw::inline formats {

/// Whether the file is the level or a part of the library of a LÖVE game from Jumpwright 0.1, which has no record of
/// its files.
bool isReleasedLoveFile(const QString& path);

} // namespace jw::inline formats
