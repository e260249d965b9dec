#include "editor/workbench/destinations.h"

#include "editor/workbench/controls.h"
#include "game/hosts/qt/words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMessageBox>
#include <QStandardPaths>

namespace jw::inline workbench {

QString documentsFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QDir(documents).exists() ? documents : QDir::homePath();
}

QString settingsKeyOf(const QString& group, const QString& path) {
    // A path cannot be a key, since its slashes would make groups.
    return group + '/' + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

bool mayWriteOver(QWidget* parent, const QString& path) {
    const QFileInfo target(path);
    if (target.isDir() ? QDir(path).isEmpty() : !target.exists())
        return true;
    const char* question = target.isDir() ? JW_TEXT("The folder \"%1\" is not empty. Export into it?")
                                          : JW_TEXT("\"%1\" already exists. Replace it?");
    return askUser(parent, Severity::Warning, translated(question).arg(target.fileName()), path,
                   QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

} // namespace jw::inline workbench
