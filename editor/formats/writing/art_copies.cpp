#include "editor/formats/writing/art_copies.h"

#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/project/level_paths.h"

#include <QFileInfo>

namespace jw::inline formats {

ArtCopies::ArtCopies(const QString& levelFolder, const QStringList& originals) : folder_(absolutePath(levelFolder)) {
    for (const QString& path : originals) {
        if (const Result<QByteArray> bytes = readFile(path); bytes && !imageSize(path).isEmpty())
            add(path, "art/", *bytes);
        else if (bytes && inspectSound(path))
            add(path, "sounds/", *bytes);
    }
    for (const QString& path : originals) {
        if (isAtlasPath(path.toStdString()))
            addAtlas(path);
    }
}

void ArtCopies::addAtlas(const QString& original) {
    Result<Atlas> atlas = loadAtlas(original);
    const Result<QByteArray> bytes = readFile(original);
    if (!atlas || !bytes)
        return;
    const Atlas before = *atlas;
    for (AtlasPage& page : atlas->pages)
        page.image = storedPath(folder_ + "/art", copyOf(resolvePath(folderOfFile(original), page.image)));
    // Where it can, it stays as it is, with the fields that only other programs read.
    add(original, "art/", *atlas == before ? *bytes : QByteArray::fromStdString(writeAtlas(*atlas)));
}

void ArtCopies::add(const QString& original, const QString& into, const QByteArray& bytes) {
    const QString name = firstName(into + QFileInfo(original).fileName(), [&](const QString& each) {
        return !taken_.contains(each.toLower()) && WriteGate().mayPlace(folder_ + '/' + each, bytes);
    });
    taken_.insert(name.toLower());
    copies_[original] = folder_ + '/' + name;
    files_.push_back({name, bytes});
}

QString ArtCopies::copyOf(const QString& original) const {
    const auto copy = copies_.find(original);
    return copy == copies_.end() ? original : copy->second;
}

Edit ArtCopies::relink(const Level& level, const QString& folder) const {
    return replacePaths(level, [&](const std::string& stored) {
        const QString original = resolvePath(folder, stored);
        return copies_.contains(original) ? storedPath(folder, copyOf(original)) : stored;
    });
}

QStringList artToImport(const Level& level, const QString& fromFolder, const QString& toFolder) {
    QStringList art = ProjectFolder(toFolder).outside(mediaOf(level, fromFolder));
    art.removeIf([source = ProjectFolder(fromFolder)](const QString& path) { return !source.holds(path); });
    return art;
}

} // namespace jw::inline formats
