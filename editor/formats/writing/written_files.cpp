#include "editor/formats/writing/written_files.h"

#include "game/hosts/qt/read_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace jw::inline formats {
namespace {

QByteArray digestOfBytes(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray asOneWord(const QString& name) { return name.toUtf8().toPercentEncoding("/"); }

} // namespace

QByteArray digestOfFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? digestOfBytes(*bytes) : QByteArray();
}

WrittenFiles::WrittenFiles(const QString& path, const QString& output)
    : path_(absolutePath(path)),
      heading_("# Jumpwright replaces these files while they are unchanged. For: " + asOneWord(output)),
      exists_(QFileInfo::exists(path)) {
    const Result<QByteArray> text = readFile(path);
    const QByteArrayList lines = (text ? *text : QByteArray()).split('\n');
    foreign_ = exists_ && lines.front().trimmed() != heading_.trimmed();
    const QString folder = folderOfFile(path_);
    for (const QByteArray& line : foreign_ ? QByteArrayList() : lines.mid(1)) {
        const QByteArrayList words = line.trimmed().split(' ');
        const QString file = folder + '/' + QString::fromUtf8(QByteArray::fromPercentEncoding(words.front()));
        if (words.size() > 1 && QFileInfo(file).isFile())
            digests_[QDir::cleanPath(file)] << words.mid(1);
    }
}

QStringList WrittenFiles::files() const {
    QStringList all;
    for (const auto& entry : digests_)
        all << entry.first;
    return all;
}

bool WrittenFiles::isUnchanged(const QString& file) const {
    const QByteArray digest = digestOfFile(file);
    return !digest.isEmpty() && has(file) && digests_.at(file).contains(digest);
}

void WrittenFiles::note(const QString& file, const QByteArray& bytes) {
    digests_[file] = QByteArrayList{digestOfBytes(bytes)};
}

void WrittenFiles::noteReplacing(const QString& file, const QByteArray& bytes) {
    note(file, bytes);
    if (const QByteArray present = digestOfFile(file); !present.isEmpty())
        digests_[file] << present;
}

QByteArray WrittenFiles::text() const {
    const QDir folder(folderOfFile(path_));
    QByteArray text = heading_ + '\n';
    for (const auto& [file, digests] : digests_)
        text += asOneWord(folder.relativeFilePath(file)) + ' ' + digests.join(' ') + '\n';
    return text;
}

} // namespace jw::inline formats
