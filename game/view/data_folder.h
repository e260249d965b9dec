#pragma once

#include <QString>

namespace jw {

/// A file or folder that ships with the program, such as "campaign". It is found from where the program lies, so an
/// installed tree can be moved.
QString dataPath(const QString& relative);

} // namespace jw
