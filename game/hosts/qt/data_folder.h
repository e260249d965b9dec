#pragma once

#include <QString>

class QSettings;

namespace jw::inline qt {

/// A file or folder that ships with the program, such as "campaign". It is found from where the program lies, so an
/// installed tree can be moved.
QString dataPath(const QString& relative);
/// Whether that absolute path lies under dataPath().
bool isShipped(const QString& path);

/// The user's settings, which the editor and the game share.
QSettings userSettings();

} // namespace jw::inline qt
