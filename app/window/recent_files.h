#pragma once

#include <QStringList>

class QSettings;

namespace jw::inline window {

/// The files last opened or saved, the newest first.
QStringList recentFiles(const QSettings& settings);
void rememberFile(QSettings& settings, const QString& path);
void forgetFile(QSettings& settings, const QString& path);

} // namespace jw::inline window
