#pragma once

#include "editor/formats/writing/write_gate.h"

#include <set>

namespace jw::inline formats {

/// Plans copies of images and atlases in the folder "art" beside a level, and of sounds in "sounds". A file there
/// that has the same contents serves as the copy, and any other keeps its name.
class ArtCopies {
public:
    /// Only `originals` are ever copied, and of those only what is an image, an atlas or a sound.
    ArtCopies(const QString& levelFolder, const QStringList& originals);

    /// The path of the copy, or the one given if it has none.
    QString copyOf(const QString& original) const;
    /// The edit that makes a level in that folder name the copies.
    Edit relink(const Level& level, const QString& folder) const;
    /// Relative to the level's folder.
    const std::vector<OutputFile>& files() const { return files_; }

private:
    void addAtlas(const QString& original);
    void add(const QString& original, const QString& into, const QByteArray& bytes);

    QString folder_;
    std::map<QString, QString> copies_;
    std::set<QString> taken_; ///< In lower case, for file systems that ignore it.
    std::vector<OutputFile> files_;
};

/// The art of an imported level that comes along to `toFolder`: what the source's project folder holds, and the project
/// folder there does not.
QStringList artToImport(const Level& level, const QString& fromFolder, const QString& toFolder);

} // namespace jw::inline formats
