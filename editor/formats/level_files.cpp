#include "editor/formats/level_files.h"

#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/validators/validate.h"
#include "game/project/loader.h"

#include <QDir>
#include <QSaveFile>

#include <algorithm>

namespace jw::inline formats {
namespace {

/// Of the formats with the file's extension, the one that recognises its text, or else the last. Anything with an
/// extension that no format has is taken for a level.
Result<const Format*> formatForInput(const QString& path, const QByteArray& text) {
    const QString extension = QFileInfo(path).suffix();
    const Format* last = nullptr;
    bool known = false;
    for (const Format& format : allFormats()) {
        if (!format.extensions.contains(extension, Qt::CaseInsensitive))
            continue;
        known = true;
        if (format.read && (!format.recognises || format.recognises(text)))
            return &format;
        if (format.read)
            last = &format;
    }
    if (known && !last)
        return Problem{.code = "cannot-import",
                       .message = {JW_TEXT("a .%1 file can be exported, but not imported"), {extension.toStdString()}}};
    return last ? last : allFormats().data();
}

Problem cannotWrite(const QString& path, Message message) {
    return {.code = "cannot-write", .message = std::move(message), .file = path.toStdString()};
}

bool liesWithin(const QDir& folder, const QString& path) {
    // The nearest folder that exists tells where links lead.
    QFileInfo existing(QFileInfo(QDir::cleanPath(path)).absolutePath());
    while (!existing.exists())
        existing.setFile(existing.absolutePath());
    return !QFileInfo(path).isSymLink() &&
           (existing.canonicalFilePath() + '/').startsWith(QDir::cleanPath(folder.canonicalPath() + "/x").chopped(1));
}

class ImportingFiles final : public InstalledFiles {
public:
    Result<Level> storedLevel(const std::string& path) const override {
        Result<LoadedLevel> loaded = loadStoredLevel(toQt(path));
        return loaded ? Result<Level>(std::move(loaded->level)) : loaded.problem();
    }
};

} // namespace

const FileSystem& editorFiles() {
    static const ImportingFiles files;
    return files;
}

Result<LoadedLevel> loadStoredLevel(const QString& path, const ImportOptions& options) {
    const ReadLog log;
    const Result<QByteArray> text = readTextFile(path);
    if (!text)
        return text.problem();
    const Result<const Format*> format = formatForInput(path, *text);
    if (!format)
        return format.problem();
    Result<Imported> imported = (*format)->read({path, *text, options});
    if (!imported)
        return imported.problem();
    return LoadedLevel{std::move(imported->level), std::move(imported->notes), *format, folderOfFile(path),
                       log.files()};
}

Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options) {
    const ReadLog log;
    Result<LoadedLevel> loaded = loadStoredLevel(path, options);
    if (!loaded)
        return loaded;
    std::ranges::move(bringUpToDate(loaded->level, loaded->folder.toStdString(), editorFiles()),
                      std::back_inserter(loaded->notes));
    loaded->inputs = log.files();
    return loaded;
}

Failure writeFileAtomically(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return cannotWrite(path, {JW_TEXT("this is a folder, a pipe or a device, not a file")});
    QSaveFile file(path);
    // Without the flush, a write that fails in the last buffer would go unnoticed, and a cut file be committed.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return cannotWrite(
        path, {JW_TEXT("the file cannot be written, and is left as it was: %1"), {file.errorString().toStdString()}});
}

Failure writeExport(const Format& format, const QString& path, const Exported& exported) {
    const QFileInfo target(path);
    const QDir folder(format.isFolder ? target.absoluteFilePath() : target.absolutePath());
    if (format.isFolder ? !folder.mkpath(".") : !folder.exists())
        return cannotWrite(
            path, {JW_TEXT("the folder \"%1\" does not exist, or cannot be made"), {folder.path().toStdString()}});
    // The file that was asked for goes last, so that it is left as it was if any other fails.
    std::vector<OutputFile> files = exported.files;
    const auto isAskedFor = [&](const OutputFile& file) { return !format.isFolder && file.path == target.fileName(); };
    std::ranges::stable_sort(files, {}, isAskedFor);
    for (const OutputFile& file : files) {
        if (!isAskedFor(file) && !liesWithin(folder, folder.absoluteFilePath(file.path)))
            return cannotWrite(path,
                               {JW_TEXT("\"%1\" would lie outside the export's folder"), {file.path.toStdString()}});
    }
    for (const OutputFile& file : files) {
        const QString destination = isAskedFor(file) ? path : folder.absoluteFilePath(file.path);
        QFileInfo(destination).dir().mkpath(".");
        if (const Failure failure = writeFileAtomically(destination, file.bytes))
            return failure;
    }
    return std::nullopt;
}

void rebasePaths(Object& object, const QString& fromFolder, const QString& toFolder) {
    project::rebasePaths(object, absolutePath(fromFolder).toStdString(), absolutePath(toFolder).toStdString(),
                         editorFiles());
}

Edit rebasePaths(const Level& level, const QString& fromFolder, const QString& toFolder) {
    return project::rebasePaths(level, absolutePath(fromFolder).toStdString(), absolutePath(toFolder).toStdString(),
                                editorFiles());
}

Problems fileProblems(const Level& level, Handle handle, const QString& folder) {
    Problems found;
    const Object& object = level[handle];
    forEachFile(object, [&](const std::string& path) {
        const QFileInfo file(resolvePath(folder, path));
        if (file.isFile())
            return;
        const bool pictured = object.kind() == Kind::Sprite || object.kind() == Kind::Tileset;
        const std::string_view code = pictured                          ? "missing-image"
                                      : object.kind() == Kind::Instance ? "missing-prefab"
                                                                        : "missing-file";
        const char* text = file.exists()
                               ? JW_TEXT("\"%1\" names \"%2\", which is a folder, a pipe or a device, not a file")
                               : JW_TEXT("\"%1\" names the file \"%2\", which is missing");
        found.push_back(problemAbout(level, handle, Severity::Warning, code, {text, {displayName(object), path}}));
    });
    return found;
}

Problems allProblems(const LoadedLevel& loaded) {
    Problems found = validate(loaded.level);
    found.insert(found.end(), loaded.notes.begin(), loaded.notes.end());
    for (const Handle handle : loaded.level.handles())
        std::ranges::move(fileProblems(loaded.level, handle, loaded.folder), std::back_inserter(found));
    std::ranges::stable_sort(found, {}, &Problem::line);
    return found;
}

} // namespace jw::inline formats
