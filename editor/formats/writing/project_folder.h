#pragma once

#include "game/draw/atlas.h"
#include "game/hosts/qt/audio/sound_files.h"

#include <QStringList>

namespace jw::inline formats {

/// The folder that a level's exports take files from: its project's, or its git work tree, or else its own folder.
/// Where a file lies is judged with every link followed.
class ProjectFolder {
public:
    /// `project` is the file of the one that lists the level, if any.
    explicit ProjectFolder(const QString& levelFolder, const QString& project = {},
                           const QStringList& alsoAllowed = {});

    const QString& path() const { return path_; }
    bool holds(const QString& file) const;
    /// Those of the files that exist and lie neither here, in a folder that is allowed too, nor among the program's
    /// own.
    QStringList outside(const QStringList& files) const;

private:
    QString path_;
    QStringList allowed_;
};

Result<Atlas> loadAtlas(const QString& path);
/// The text of the atlas at `path` with the names that `rename` gives its pages, and all else as it is.
QByteArray withPagesRenamed(const QString& path, const QByteArray& text,
                            const std::function<std::string(const std::string& page)>& rename);
/// The images and atlases with the pages of each atlas, each once.
QStringList withAtlasPages(QStringList art);
/// The images, atlases and atlas pages of a level in that folder, each once.
QStringList artOf(const Level& level, const QString& folder);
/// The same without its looks': what the export of one level takes along.
QStringList placedArtOf(const Level& level, const QString& folder);
/// Its sounds and music, each once.
QStringList soundsOf(const Level& level, const QString& folder);
/// Its art and its sounds.
QStringList mediaOf(const Level& level, const QString& folder);
/// Its prefabs and libraries of types, each once.
QStringList linkedFilesOf(const Level& level, const QString& folder);

} // namespace jw::inline formats
