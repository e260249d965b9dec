#pragma once

#include "editor/document/recovery_lock.h"
#include "game/hosts/qt/job.h"
#include "game/level/level.h"

#include <QTimer>

#include <map>

namespace jw::inline document {

/// An unsaved level, with what it takes to open it as it was.
struct Unsaved {
    Level level;
    QString path; ///< Empty if it is untitled.
    QString folder;
    QString title;
    QString fileVersion{}; ///< Of the file that the changes were made to.
    Level typeAncestors{}; ///< See LinkedTypes::ancestors().

    /// Whether its file is there, and is not the one that the changes were made to.
    bool fileHasChanged() const;
};

/// Keeps unsaved levels on disk. Each running editor has a locked folder of its own under the root; a folder whose
/// lock can be taken was left by a crash. A file is a line of JSON, then the level's XML.
class RecoveryStore : public QObject {
    Q_OBJECT

public:
    explicit RecoveryStore(QString root, QObject* parent = nullptr);
    /// An editor that ends in order leaves nothing behind.
    ~RecoveryStore() override;

    /// Both return at once; the files are written in the same order in the background.
    void keep(const QString& key, Unsaved unsaved);
    void drop(const QString& key);

    struct Found {
        std::vector<Unsaved> levels;
        QStringList damaged; ///< Where the files that could not be read now lie.
    };
    /// Takes what crashed editors left, so that no other editor offers it too.
    Found claimAbandoned();
    /// Whether that met locks whose holders may or may not live.
    bool hasDoubts() const { return !doubted_.empty(); }
    /// Takes those of them that have not been renewed since. RecoveryLock::silence must have passed.
    Found claimSilent();
    /// Deletes what was claimed, once all that has been kept since is safely written.
    void discardClaimed();
    /// Leaves what was claimed for the next start.
    void releaseClaimed();

signals:
    void failed(const QString& why);
    /// What was kept is gone, as when another machine took this editor for dead while it slept. Keep it again.
    void lost();

private:
    void claim(std::unique_ptr<RecoveryLock> lock, Found& found);
    void renewLocks();

    QString root_;
    std::unique_ptr<RecoveryLock> own_; ///< Null until there is something to keep.
    bool sound_ = true;                 ///< Only the writer's work touches it.
    std::vector<std::shared_ptr<RecoveryLock>> claimed_;
    std::map<QString, QDateTime> doubted_; ///< By folder, when its lock was last renewed.
    QTimer renewal_;
    Job writer_;
};

} // namespace jw::inline document
