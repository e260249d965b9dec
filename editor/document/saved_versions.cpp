#include "editor/document/saved_versions.h"

#include "editor/formats/writing/write_gate.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/edit_builder.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace jw::inline document {

namespace {

bool sameContents(const QFileInfo& a, const QFileInfo& b) {
    if (a.size() != b.size())
        return false;
    const Result<QByteArray> first = readFile(a.filePath());
    const Result<QByteArray> second = readFile(b.filePath());
    return first && second && *first == *second;
}

} // namespace

QString SavedVersions::folderFor(const QString& path) const {
    const QByteArray digest = QCryptographicHash::hash(realPath(path).toUtf8(), QCryptographicHash::Sha1);
    return root_ + '/' + QString::fromLatin1(digest.toHex());
}

QFileInfoList SavedVersions::of(const QString& path) const {
    return QDir(folderFor(path)).entryInfoList({"*.jwl"}, QDir::Files, QDir::Name | QDir::Reversed);
}

void SavedVersions::remember(const QString& path) const {
    const QFileInfo file(path);
    if (!file.isFile() || !QDir().mkpath(folderFor(path)))
        return;
    const QFileInfoList older = of(path);
    // Saves that change nothing, or that fail, must not push the real versions out.
    if (!older.empty() && sameContents(older.first(), file))
        return;
    const qint64 number = older.empty() ? 1 : older.first().baseName().toLongLong() + 1;
    QFile copy(folderFor(path) + QString("/%1.jwl").arg(number, 10, 10, QChar('0')));
    if (const Result<QByteArray> bytes = readFile(path); !bytes || WriteGate().write(copy.fileName(), *bytes))
        return;
    copy.setPermissions(file.permissions());
    if (copy.open(QIODevice::ReadOnly))
        copy.setFileTime(file.lastModified(), QFile::FileModificationTime);
    for (const QFileInfo& surplus : older.mid(kept - 1))
        QFile::remove(surplus.filePath());
}

Edit editBetween(const Level& from, const Level& to) {
    EditBuilder edit(from);
    edit.settings() = to.settings();
    std::vector<bool> stays(from.handleLimit());
    for (const Handle theirs : to.handles()) {
        const Object& wanted = to[theirs];
        Handle own = from.handleOf(wanted.id);
        if (own == Handle::None || stays[indexOf(own)]) {
            own = edit.add({});
        } else {
            stays[indexOf(own)] = true;
            if (from[own].rank == wanted.rank && from[own] == wanted)
                continue;
        }
        edit.change(own) = wanted;
    }
    for (const Handle own : from.handles()) {
        if (!stays[indexOf(own)])
            edit.remove(own);
    }
    return edit.finish();
}

} // namespace jw::inline document
