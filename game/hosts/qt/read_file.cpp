#include "game/hosts/qt/read_file.h"

#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/words.h"
#include "game/level/limits.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

namespace jw::inline qt {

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

namespace {

constexpr std::string_view shippedPrefix = "jumpwright:";

} // namespace

QString resolvePath(const QString& folder, std::string_view stored) {
    if (stored.starts_with(shippedPrefix))
        return dataPath(toQt(stored.substr(shippedPrefix.size())).replace('\\', '/'));
    return QDir::cleanPath(QDir(folder).absoluteFilePath(toQt(stored).replace('\\', '/')));
}

std::string storedPath(const QString& folder, const QString& path) {
    const QString from = QDir(folder).absolutePath();
    const QString file = QFileInfo(path).absoluteFilePath();
    if (isShipped(file) && !isShipped(from))
        return std::string(shippedPrefix) + QDir(dataPath({})).relativeFilePath(file).toStdString();
    const std::string relative = QDir(from).relativeFilePath(file).toStdString();
    return relative.starts_with(shippedPrefix) ? "./" + relative : relative;
}

} // namespace jw::inline qt
