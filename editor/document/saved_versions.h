#pragma once

#include "game/level/level.h"

#include <QFileInfo>

namespace jw::inline document {

/// Keeps copies of what a level's file held before its last few saves, in a folder under the root for each file.
class SavedVersions {
public:
    static constexpr int kept = 10;

    explicit SavedVersions(QString root) : root_(std::move(root)) {}
    /// Call it before the file is replaced.
    void remember(const QString& path) const;
    /// The newest first. Each has the time at which it was saved.
    QFileInfoList of(const QString& path) const;

private:
    QString folderFor(const QString& path) const;
    QString root_;
};

/// The edit that makes one level equal another. Objects with the same id keep their handles.
Edit editBetween(const Level& from, const Level& to);

} // namespace jw::inline document
