#pragma once

#include "game/hosts/qt/job.h"
#include "game/level/level.h"

#include <QLockFile>

namespace jw::inline document {

/// An unsaved level, with what it takes to open it as it was.
struct Unsaved {
    Level level;
    QString path; ///< Empty if it is untitled.
    QString folder;
    QString title;
};

/// Keeps unsaved levels on disk. Each running editor has a locked folder of its own under the root; a folder whose
/// lock can be taken was left by a crash. A file is a line of JSON, then the level's XML.
class RecoveryStore : public QObject {
    Q_OBJECT

public:
    explicit RecoveryStore(QString root, QObject* parent = nullptr);
    /// An editor that ends in order leaves nothing behind.
    ~RecoveryStore() override;

    /// Both return at once; the files are written in the same order on another thread.
    void keep(const QString& key, Unsaved unsaved);
    void drop(const QString& key);

    struct Found {
        std::vector<Unsaved> levels;
        QStringList damaged; ///< Where the files that could not be read now lie.
    };
    /// Takes what crashed editors left, so that no other editor offers it too.
    Found claimAbandoned();
    /// Deletes what was claimed, once all that has been kept since is safely written.
    void discardClaimed();
    /// Leaves what was claimed for the next start.
    void releaseClaimed();

signals:
    void failed(const QString& why);

private:
    QString root_;
    QString own_;
    std::unique_ptr<QLockFile> lock_; ///< Only the writer's work touches this and `sound_`.
    bool sound_ = true;
    std::vector<std::shared_ptr<QLockFile>> claimed_;
    Job writer_;
};

} // namespace jw::inline document
