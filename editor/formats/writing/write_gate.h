#pragma once

#include "editor/formats/writing/written_files.h"
#include "game/level/problem.h"

#include <QStringList>

namespace jw::inline formats {

struct Format;

struct OutputFile {
    QString path; ///< Relative to the output's folder, and inside it.
    QByteArray bytes;
    bool isProgram = false; ///< It may be run.
};

/// The one way to the disk. It never replaces an input, a level with anything but a level, or a file that it neither
/// wrote nor was given as the output, by whatever link they are reached. It decides about every file before it writes
/// the first, and replaces each whole or not at all. An output that is a symbolic link stays one, and permissions stay.
class WriteGate {
public:
    void protect(const QStringList& inputs);
    /// Protects the images, atlases, pages, sounds, prefabs and libraries that a level in that folder names.
    void protectFilesOf(const Level& level, const QString& folder);

    /// Files that are written beside the output are noted there, so that they may be replaced while they are unchanged.
    void keepRecord(WrittenFiles record) { record_ = std::move(record); }
    /// Files of the record that are unchanged, are not written again, and whose paths in the folder begin so, are then
    /// removed: what a larger game has left there must not stay public.
    void clearAway(QString prefix) { leftovers_ = std::move(prefix); }
    /// For a file that the record does not have, but that shows by its contents that it is ours.
    void vouchFor(const QString& path);
    /// Whether those bytes may go beside the output under that name.
    bool mayPlace(const QString& path, const QByteArray& bytes) const;

    /// A gate that refuses what this one does, and writes nothing.
    WriteGate rehearsal() const;

    /// `output` is what the user named, and `format` is null for a picture, a report or the like.
    Failure write(const QString& output, const QByteArray& bytes, const Format* format = nullptr) const;
    /// The same with the files that lie beside it, or in it for a format that is a folder.
    Failure write(const QString& output, const std::vector<OutputFile>& files, const Format* format = nullptr) const;
    /// Only files that go beside something, into a folder that is made if need be.
    Failure place(const QString& folder, const std::vector<OutputFile>& files) const;

private:
    bool isInput(const QString& path) const;
    Failure checkOutput(const QString& path, const Format* format) const;
    Failure checkReplaceable(const QString& path) const;
    QStringList leftoversIn(const QString& folder, const std::vector<OutputFile>& files) const;

    std::multimap<qint64, QString> inputs_; ///< By size, since only those of one size can be the same file.
    std::optional<WrittenFiles> record_;
    QStringList vouched_;
    QString leftovers_;
    bool rehearses_ = false;
};

/// The first of "a.png", "a-2.png", "a-3.png" and so on that `serves`.
QString firstName(const QString& wanted, const std::function<bool(const QString&)>& serves);
/// Whether both paths lead to one file that exists, through symbolic or hard links.
bool isSameFile(const QString& one, const QString& other);

} // namespace jw::inline formats
