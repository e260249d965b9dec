#include "game/hosts/qt/file_storage.h"

#include "game/hosts/qt/words.h"
#include "game/xml/record.h"

#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>

namespace jw::inline qt {

FileStorage::FileStorage()
    : FileStorage(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jumpwright/games") {}

QString FileStorage::pathOf(const std::string& name) const { return folder_.filePath(toQt(name)); }

bool FileStorage::has(const std::string& name) const { return QFileInfo::exists(pathOf(name)); }

std::optional<std::string> FileStorage::read(const std::string& name) const {
    QFile file(pathOf(name));
    if (!QFileInfo(file).isFile() || file.size() > static_cast<qint64>(recordBytes) || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return QTextStream(&file).readAll().toStdString();
}

bool FileStorage::write(const std::string& name, const std::string& text) {
    QSaveFile file(pathOf(name));
    const auto size = static_cast<qint64>(text.size());
    return folder_.mkpath(".") && file.open(QIODevice::WriteOnly) && file.write(text.data(), size) == size &&
           file.commit();
}

bool FileStorage::rename(const std::string& from, const std::string& to) {
    return folder_.rename(toQt(from), toQt(to));
}

std::optional<std::string> FileStorage::writeNew(const std::string& name, const std::string& text) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    std::string free = name;
    for (int number = 2; has(free); ++number)
        free = name.substr(0, dot) + '-' + std::to_string(number) + name.substr(dot);
    return write(free, text) ? std::optional(QDir::toNativeSeparators(pathOf(free)).toStdString()) : std::nullopt;
}

} // namespace jw::inline qt
