#include "editor/formats/writing/project_folder.h"

#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace jw::inline formats {
namespace {

QStringList filesNamedBy(const Level& level, std::initializer_list<Kind> kinds, const QString& folder) {
    std::set<std::string> seen;
    QStringList files;
    for (const Kind kind : kinds) {
        for (const Handle handle : level.ofKind(kind))
            forEachFile(level[handle], [&](const std::string& stored) {
                if (seen.insert(stored).second)
                    files << resolvePath(folder, stored);
            });
    }
    files.removeDuplicates();
    return files;
}

/// Empty for a file that is there but whose links cannot be followed to their end, so that it lies in no folder.
std::string whereItLies(const QString& path) {
    const QFileInfo file(path);
    return file.exists() && file.canonicalFilePath().isEmpty() ? std::string() : realPath(path).toStdString();
}

} // namespace

ProjectFolder::ProjectFolder(const QString& levelFolder, const QString& project, const QStringList& alsoAllowed)
    : path_(realPath(project.isEmpty() ? levelFolder : folderOfFile(project))) {
    for (QString folder = path_; project.isEmpty() && !QFileInfo(folder).isRoot() && !folder.isEmpty();
         folder = folderOfFile(folder)) {
        // It is a file in a linked work tree and in a submodule.
        if (QFileInfo::exists(folder + "/.git")) {
            path_ = folder;
            break;
        }
    }
    allowed_ << path_;
    for (const QString& folder : alsoAllowed)
        allowed_ << realPath(folder);
    // Each by itself, since they may be links.
    for (const QFileInfo& shipped : QDir(dataPath({})).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
        allowed_ << realPath(shipped.filePath());
}

bool ProjectFolder::holds(const QString& file) const { return liesIn(path_.toStdString(), whereItLies(file)); }

QStringList ProjectFolder::outside(const QStringList& files) const {
    QStringList found;
    for (const QString& file : files) {
        const std::string real = whereItLies(file);
        if (QFileInfo(file).isFile() &&
            std::ranges::none_of(allowed_, [&](const QString& folder) { return liesIn(folder.toStdString(), real); }))
            found << file;
    }
    return found;
}

Result<Atlas> loadAtlas(const QString& path) {
    const Result<QByteArray> text = readTextFile(path);
    return text ? readAtlas(viewOf(*text)) : text.problem();
}

QByteArray withPagesRenamed(const QString& path, const QByteArray& text,
                            const std::function<std::string(const std::string& page)>& rename) {
    const Result<Atlas> atlas = loadAtlas(path);
    if (!atlas)
        return text;
    Atlas wanted = *atlas;
    QByteArrayList lines = text.split('\n');
    for (AtlasPage& page : wanted.pages) {
        const QByteArray name = QByteArray::fromStdString(page.image);
        page.image = rename(page.image);
        if (const auto line = std::ranges::find(lines, name, [](const QByteArray& it) { return it.trimmed(); });
            line != lines.end())
            line->replace(name, QByteArray::fromStdString(page.image));
    }
    if (wanted == *atlas)
        return text;
    // That fails where a region is named as a page is, or the text is not UTF-8.
    const Result<Atlas> patched = readAtlas(viewOf(lines.join('\n')));
    return patched && *patched == wanted ? lines.join('\n') : QByteArray::fromStdString(writeAtlas(wanted));
}

QStringList withAtlasPages(QStringList art) {
    for (const QString& path : QStringList(art)) {
        if (!isAtlasPath(path.toStdString()))
            continue;
        if (const Result<Atlas> atlas = loadAtlas(path)) {
            for (const AtlasPage& page : atlas->pages)
                art << resolvePath(folderOfFile(path), page.image);
        }
    }
    art.removeDuplicates();
    return art;
}

QStringList artOf(const Level& level, const QString& folder) {
    return withAtlasPages(filesNamedBy(level, {Kind::Sprite, Kind::Tileset, Kind::Look}, folder));
}

QStringList placedArtOf(const Level& level, const QString& folder) {
    return withAtlasPages(filesNamedBy(level, {Kind::Sprite, Kind::Tileset}, folder));
}

QStringList soundsOf(const Level& level, const QString& folder) {
    return filesNamedBy(level, {Kind::Sound, Kind::Speaker}, folder);
}

QStringList mediaOf(const Level& level, const QString& folder) {
    return artOf(level, folder) + soundsOf(level, folder);
}

QStringList linkedFilesOf(const Level& level, const QString& folder) {
    return filesNamedBy(level, {Kind::Instance, Kind::EntityType}, folder);
}

} // namespace jw::inline formats
