#include "game/hosts/qt/file_watch.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSet>

#include <utility>

namespace jw::inline qt {

FileWatch::FileWatch(QObject* parent) : QObject(parent) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(150);
    patrol_.setInterval(1000);
    connect(&quiet_, &QTimer::timeout, this, &FileWatch::compare);
    connect(&patrol_, &QTimer::timeout, this, &FileWatch::patrol);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        // Two writes may well fall within one tick of the file system's clock.
        if (const auto file = files_.find(path); file != files_.end())
            file->second.reset();
        quiet_.start();
    });
    // A busy folder must not put the comparison off for ever.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!quiet_.isActive())
            quiet_.start();
    });
}

FileWatch::Stamp FileWatch::stampOf(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        return {};
    return {file.size(), file.lastModified().toMSecsSinceEpoch(), file.metadataChangeTime().toMSecsSinceEpoch()};
}

void FileWatch::add(const QString& path) {
    if (files_.contains(path))
        return;
    arm(path);
    files_.emplace(path, stampOf(path));
    if (!patrol_.isActive())
        patrol_.start();
}

void FileWatch::setFiles(const QStringList& paths) {
    QSet<QString> wanted(paths.begin(), paths.end());
    if (std::erase_if(files_, [&wanted](const auto& file) { return !wanted.contains(file.first); }) > 0) {
        for (const QString& path : paths)
            wanted << QFileInfo(path).absolutePath();
        for (const QString& path : watcher_.files() + watcher_.directories()) {
            if (!wanted.contains(path))
                watcher_.removePath(path);
        }
    }
    if (files_.empty())
        patrol_.stop();
    for (const QString& path : paths)
        add(path);
}

/// The folder too, since a file can be replaced or not be there yet.
void FileWatch::arm(const QString& path) {
    for (const QString& watched : {path, QFileInfo(path).absolutePath()}) {
        if (QFileInfo::exists(watched))
            watcher_.addPath(watched);
    }
}

/// Finds what the system does not tell. It looks at only so many files at a time, so that the window never waits.
void FileWatch::patrol() {
    constexpr std::size_t mostAtOnce = 200;
    auto file = files_.upper_bound(patrolled_);
    for (std::size_t left = std::min(files_.size(), mostAtOnce); left > 0 && !quiet_.isActive(); --left, ++file) {
        if (file == files_.end())
            file = files_.begin();
        patrolled_ = file->first;
        if (file->second != stampOf(file->first))
            quiet_.start();
    }
}

void FileWatch::compare() {
    QStringList differing;
    for (auto& [path, stamp] : files_) {
        if (stamp == stampOf(path))
            continue;
        // The system's watch stays with the old file and the old folder.
        watcher_.removePaths({path, QFileInfo(path).absolutePath()});
        arm(path);
        stamp = stampOf(path);
        differing << path;
    }
    if (!differing.empty())
        emit changed(differing);
}

} // namespace jw::inline qt
