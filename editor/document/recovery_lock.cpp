#include "editor/document/recovery_lock.h"

#include <QFileInfo>

namespace jw::inline document {
namespace {

QString lockPathOf(const QString& folder) { return folder + ".lock"; }

} // namespace

RecoveryLock::RecoveryLock(QString folder) : folder_(std::move(folder)), file_(lockPathOf(folder_)) {
    file_.setStaleLockTime(0); // Qt would go by this machine's clock, which need not be the holder's.
}

std::unique_ptr<RecoveryLock> RecoveryLock::take(const QString& folder) {
    std::unique_ptr<RecoveryLock> lock(new RecoveryLock(folder));
    return lock->file_.tryLock() ? std::move(lock) : nullptr;
}

std::unique_ptr<RecoveryLock> RecoveryLock::takeOver(const QString& folder) {
    QLockFile(lockPathOf(folder)).removeStaleLockFile();
    return take(folder);
}

QDateTime RecoveryLock::lastRenewed(const QString& folder) { return QFileInfo(lockPathOf(folder)).lastModified(); }

void RecoveryLock::renew() const {
    if (QFile file(file_.fileName()); file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

} // namespace jw::inline document
