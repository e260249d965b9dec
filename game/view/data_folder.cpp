#include "game/view/data_folder.h"

#include <QCoreApplication>
#include <QDir>

namespace jw {

QString dataPath(const QString& relative) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/jumpwright/" + relative);
}

} // namespace jw
