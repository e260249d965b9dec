#pragma once

#include <QByteArrayList>
#include <QStringList>

#include <map>

namespace jw::inline formats {

/// The record of the files that one export wrote beside its output, each with a digest of its contents. It is a hidden
/// file among them, so that it travels with them to another checkout. Paths are absolute and tidy.
class WrittenFiles {
public:
    /// Reads the record at `path`, if there is one. `output` is the name of the export that it is for.
    WrittenFiles(const QString& path, const QString& output);

    const QString& path() const { return path_; }
    bool exists() const { return exists_; }
    /// Whether its place is taken by another export's record, or by something else.
    bool isForeign() const { return foreign_; }

    bool has(const QString& file) const { return digests_.contains(file); }
    QStringList files() const;
    bool isUnchanged(const QString& file) const;
    void note(const QString& file, const QByteArray& bytes);
    /// Takes both these bytes and what the file holds for ours.
    void noteReplacing(const QString& file, const QByteArray& bytes);
    QByteArray text() const;

private:
    QString path_;
    QByteArray heading_;
    bool exists_ = false;
    bool foreign_ = false;
    std::map<QString, QByteArrayList> digests_;
};

/// SHA-256 in hexadecimal; empty for a file that cannot be read.
QByteArray digestOfFile(const QString& path);

} // namespace jw::inline formats
