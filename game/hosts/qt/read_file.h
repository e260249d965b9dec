#pragma once

#include "game/project/disk_files.h"

#include <QByteArray>
#include <QStringList>

namespace jw::inline qt {

/// The bytes of a regular file. Refuses a folder, a pipe, a device, and a file past the size limit.
Result<QByteArray> readFile(const QString& path);
/// The same as UTF-8 without a byte-order mark, from any Unicode encoding that the file's start gives away.
Result<QByteArray> readTextFile(const QString& path);

/// Gathers the files that this thread reads while it lives, so that no output can replace one.
class ReadLog {
public:
    ReadLog();
    ~ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;

    static void note(const QString& path);
    const QStringList& files() const { return files_; }

private:
    ReadLog* outer_;
    QStringList files_;
};

/// The disk, with readTextFile()'s encodings and the program's own resources.
class InstalledFiles : public DiskFiles {
public:
    Result<std::string> readText(const std::string& path) const override;
    std::string shippedFolder() const override;

protected:
    std::string caseFolded(std::string_view name) const override;
};

/// What InstalledFiles answers, for paths that may be relative to the working folder. Qt's own functions take ".." out
/// of a path without looking for links.
QString absolutePath(const QString& path);
QString realPath(const QString& path);
QString folderOfFile(const QString& path);
QString resolvePath(const QString& folder, std::string_view stored);
std::string storedPath(const QString& folder, const QString& path);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace jw::inline qt
