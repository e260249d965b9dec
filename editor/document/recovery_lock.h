#pragma once

#include <QDateTime>
#include <QLockFile>

#include <chrono>
#include <memory>

namespace jw::inline document {

/// Marks a folder of recovery data as a living editor's. It lies beside the folder, so that it can be taken before that
/// exists. Nobody can ask whether a process on another machine lives, so the holder renews it.
class RecoveryLock {
public:
    static constexpr std::chrono::milliseconds renewedEvery{1500};
    /// A lock that is not renewed for this long has no holder.
    static constexpr std::chrono::milliseconds silence{5000};

    /// Null unless it is free, or its holder is known to be gone.
    static std::unique_ptr<RecoveryLock> take(const QString& folder);
    /// The same for one that is silent, whoever it names. It still fails while a process has the file locked.
    static std::unique_ptr<RecoveryLock> takeOver(const QString& folder);
    static QDateTime lastRenewed(const QString& folder);

    const QString& folder() const { return folder_; }
    void renew() const;

private:
    explicit RecoveryLock(QString folder);

    QString folder_;
    QLockFile file_;
};

} // namespace jw::inline document
