#include "editor/document/file_watch.h"

#include <QFileInfo>

#include <utility>

namespace jw::inline document {

FileWatch::FileWatch(QObject* parent) : QObject(parent) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(200);
    connect(&quiet_, &QTimer::timeout, this, &FileWatch::compare);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    // A busy folder must not put the comparison off for ever.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!quiet_.isActive())
            quiet_.start();
    });
}

FileWatch::Stamp FileWatch::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

void FileWatch::setFiles(const QStringList& paths) {
    std::map<QString, Stamp> files;
    for (const QString& path : paths)
        files.emplace(path, files_.contains(path) ? files_[path] : stampOf(path));
    if (files == files_)
        return;
    files_ = std::move(files);
    arm();
}

void FileWatch::accept(const QString& path) {
    if (files_.contains(path))
        files_[path] = stampOf(path);
}

void FileWatch::arm() {
    QStringList wanted;
    for (const auto& file : files_)
        wanted << file.first << QFileInfo(file.first).absolutePath();
    wanted.removeDuplicates();
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    QStringList stale = watcher_.files() + watcher_.directories();
    stale.removeIf([&wanted](const QString& path) { return wanted.removeOne(path); });
    if (!stale.empty())
        watcher_.removePaths(stale);
    if (!wanted.empty())
        watcher_.addPaths(wanted);
}

void FileWatch::compare() {
    arm();
    QStringList differing;
    for (auto& [path, stamp] : files_) {
        if (const Stamp now = stampOf(path); std::exchange(stamp, now) != now)
            differing << path;
    }
    for (const QString& path : differing)
        emit changed(path);
}

} // namespace jw::inline document
