#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace jw::inline document {

/// Tells when files change, appear or go, also when another program replaces them by renaming.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(QObject* parent = nullptr);

    /// Watches these files and no others. Those that are new to it are taken as they are now.
    void setFiles(const QStringList& paths);
    /// Takes the file as it is now, as after writing it ourselves.
    void accept(const QString& path);

signals:
    /// Comes once the writing has paused.
    void changed(const QString& path);

private:
    using Stamp = std::pair<QDateTime, qint64>;
    static Stamp stampOf(const QString& path);
    void compare();
    void arm();

    std::map<QString, Stamp> files_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace jw::inline document
