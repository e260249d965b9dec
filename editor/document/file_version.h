#pragma once

#include <QString>

namespace jw::inline document {

/// Stands for what a file holds, to tell later whether it still does. Empty if there is no file to read.
QString versionOfFile(const QString& path);

} // namespace jw::inline document
