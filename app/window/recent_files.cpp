#include "app/window/recent_files.h"

#include <QSettings>

namespace jw::inline window {

QStringList recentFiles(const QSettings& settings) { return settings.value("files/recent").toStringList(); }

void rememberFile(QSettings& settings, const QString& path) {
    constexpr int kept = 10;
    QStringList files = recentFiles(settings);
    files.removeAll(path);
    files.prepend(path);
    settings.setValue("files/recent", files.mid(0, kept));
}

void forgetFile(QSettings& settings, const QString& path) {
    QStringList files = recentFiles(settings);
    files.removeAll(path);
    settings.setValue("files/recent", files);
}

} // namespace jw::inline window
