#include "game/hosts/qt/read_file.h"

#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <utility>

namespace jw::inline qt {
namespace {

thread_local ReadLog* currentReadLog = nullptr;

} // namespace

Result<QByteArray> readFile(const QString& path) {
    const auto refuse = [&path](std::string_view code, Message message) {
        return Problem{.code = code, .message = std::move(message), .file = path.toStdString()};
    };
    const QFileInfo info(path);
    if (!info.exists())
        return refuse("cannot-read", {JW_TEXT("there is no such file")});
    if (!info.isFile())
        return refuse("cannot-read", {JW_TEXT("this is a folder, a pipe or a device, not a file")});
    if (static_cast<std::size_t>(info.size()) > limits::fileBytes)
        return refuse("too-large", {JW_TEXT("the file is larger than the limit of %1 MB"),
                                    {std::to_string(limits::fileBytes >> 20)}});
    ReadLog::note(path);
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(info.size()) : QByteArray();
    if (file.error() != QFile::NoError)
        return refuse("cannot-read", {JW_TEXT("the file cannot be read: %1"), {file.errorString().toStdString()}});
    return bytes;
}

Result<QByteArray> readTextFile(const QString& path) {
    Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes;
    QStringDecoder decoder(QStringDecoder::encodingForData(*bytes, u'<').value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(*bytes);
    bytes->clear();
    if (!decoder.hasError()) {
        QByteArray utf8 = text.toUtf8();
        utf8.squeeze(); // Qt reserves three bytes for each character.
        return utf8;
    }
    const auto line =
        static_cast<int>(QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n')) + 1;
    return Problem{.code = "bad-encoding",
                   .message = {JW_TEXT("the text is not valid %1; save the file as UTF-8"), {decoder.name()}},
                   .line = line,
                   .file = path.toStdString()};
}

ReadLog::ReadLog() : outer_(std::exchange(currentReadLog, this)) {}

ReadLog::~ReadLog() { currentReadLog = outer_; }

void ReadLog::note(const QString& path) {
    for (ReadLog* log = currentReadLog; log; log = log->outer_)
        log->files_ << path;
}

Result<std::string> InstalledFiles::readText(const std::string& path) const {
    const Result<QByteArray> text = readTextFile(toQt(path));
    return text ? Result<std::string>(text->toStdString()) : text.problem();
}

std::string InstalledFiles::shippedFolder() const {
    return QCoreApplication::instance() ? dataPath({}).toStdString() : std::string();
}

std::string InstalledFiles::caseFolded(std::string_view name) const { return toQt(name).toCaseFolded().toStdString(); }

QString absolutePath(const QString& path) { return toQt(InstalledFiles().absolutePath(path.toStdString())); }

QString realPath(const QString& path) { return toQt(InstalledFiles().realPath(absolutePath(path).toStdString())); }

QString folderOfFile(const QString& path) { return toQt(folderOf(absolutePath(path).toStdString())); }

QString resolvePath(const QString& folder, std::string_view stored) {
    return toQt(InstalledFiles().resolvePath(absolutePath(folder).toStdString(), stored));
}

std::string storedPath(const QString& folder, const QString& path) {
    return InstalledFiles().storedPath(absolutePath(folder).toStdString(), absolutePath(path).toStdString());
}

} // namespace jw::inline qt
