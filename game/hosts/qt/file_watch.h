#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace jw::inline qt {

/// Tells when files change, appear or go, however that comes about: by a rename over them, with a folder that is
/// removed and made anew, or on a drive that sends no word of it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(QObject* parent = nullptr);

    /// A file that is new to it is taken as it is now.
    void add(const QString& path);
    /// The same for each, and it watches no others.
    void setFiles(const QStringList& paths);

signals:
    /// Comes once the writing has paused.
    void changed(const QStringList& paths);

private:
    struct Stamp {
        qint64 size = -1;
        qint64 modified = 0;
        qint64 inodeChanged = 0; ///< Which a copy that keeps the time of its original cannot keep.
        bool operator==(const Stamp&) const = default;
    };
    static Stamp stampOf(const QString& path);
    void arm(const QString& path);
    void patrol();
    void compare();

    std::map<QString, std::optional<Stamp>> files_; ///< No stamp where the system has told of a change.
    QString patrolled_;                             ///< The last file that a patrol looked at.
    QFileSystemWatcher watcher_;
    QTimer quiet_;
    QTimer patrol_;
};

} // namespace jw::inline qt
