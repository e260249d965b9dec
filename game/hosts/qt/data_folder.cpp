#include "game/hosts/qt/data_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace jw::inline qt {

QString dataPath(const QString& relative) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/jumpwright/" + relative);
}

bool isShipped(const QString& path) {
    return QCoreApplication::instance() && (QDir::cleanPath(path) + '/').startsWith(dataPath({}) + '/');
}

QSettings userSettings() { return QSettings{"jumpwright", "jumpwright"}; }

} // namespace jw::inline qt
