#include "editor/formats/writing/whole_files.h"

#include "game/hosts/qt/read_file.h"
#include "game/project/portable_paths.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QSaveFile>
#include <QStorageInfo>
#include <QThread>

namespace jw::inline formats {
namespace {

constexpr bool onWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
constexpr const char* leftAsItWas = JW_TEXT("the file cannot be written, and is left as it was: %1");

/// The folder itself, or the nearest one above it that exists.
QFileInfo existingPartOf(const QString& path) {
    QFileInfo folder(path);
    while (!folder.exists() && !folder.isSymLink() && folder.path() != folder.filePath())
        folder.setFile(folder.path());
    return folder;
}

} // namespace

Problem cannotWrite(const QString& path, Message message) {
    return {.code = "cannot-write", .message = std::move(message), .file = path.toStdString()};
}

Failure checkWritable(const QString& path) {
    // There such a name is a device, or a hidden stream of another file.
    for (const QString& step : onWindows ? absolutePath(path).split('/').mid(1) : QStringList()) {
        if (!windowsAllowsName(step.toStdString()))
            return cannotWrite(path, {JW_TEXT("Windows allows no file or folder of this name; choose another")});
    }
    const QFileInfo file(realPath(path));
    if (file.exists() && !file.isFile())
        return cannotWrite(path, {notAPlainFile});
    const QFileInfo folder = existingPartOf(file.path());
    if (!folder.isDir())
        return cannotWrite(path, {noSuchFolder, {file.path().toStdString()}});
    // Windows marks a folder as read-only to say that it has an icon of its own, as Documents has.
    if ((!onWindows && !folder.isWritable()) || (file.exists() && !file.isWritable()))
        return cannotWrite(path, {leftAsItWas, {std::make_error_code(std::errc::permission_denied).message()}});
    return std::nullopt;
}

Failure checkRoom(const QString& folder, std::span<const OutputFile> files) {
    if (files.empty())
        return std::nullopt;
    const QStorageInfo disk(existingPartOf(realPath(folder)).filePath());
    const qint64 block = std::max(disk.blockSize(), 1);
    const auto taken = [block](qint64 bytes) { return (bytes + block - 1) / block * block; };
    qint64 grown = 0;
    qint64 needed = 0;
    for (const OutputFile& file : files) {
        grown += taken(file.bytes.size());
        needed = std::max(needed, grown);
        grown -= taken(QFileInfo(file.path).size());
    }
    // Some file systems, such as those of phones, tell no size.
    if (disk.bytesTotal() <= 0 || needed <= disk.bytesAvailable())
        return std::nullopt;
    const auto size = [](qint64 bytes) {
        return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat).toStdString();
    };
    return cannotWrite(folder, {JW_TEXT("the disk is too full, so nothing was written: this takes %1, and %2 is free"),
                                {size(needed), size(disk.bytesAvailable())}});
}

Failure replaceWhole(const OutputFile& output) {
    QDir().mkpath(folderOfFile(output.path));
    // Windows replaces no file that is open, and a virus scanner or an indexer opens each new one for a moment.
    for (int wait = 20;; wait *= 2) {
        QSaveFile file(absolutePath(output.path));
        const bool opened = file.open(QIODevice::WriteOnly);
        if (opened && output.isProgram)
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        // Without the flush, a write that fails in the last buffer would go unnoticed, and a cut file be committed.
        if (opened && file.write(output.bytes) == output.bytes.size() && file.flush() && file.commit())
            return std::nullopt;
        if (!onWindows || file.error() != QFile::RenameError)
            return cannotWrite(output.path, {leftAsItWas, {file.errorString().toStdString()}});
        if (wait > 1000)
            return cannotWrite(output.path,
                               {JW_TEXT("another program has the file open, so it is left as it was; close "
                                        "it there, and try again")});
        QThread::msleep(static_cast<unsigned long>(wait));
    }
}

} // namespace jw::inline formats
