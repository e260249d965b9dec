#include "editor/document/project/file_rewrites.h"

#include "editor/formats/again/import_record.h"
#include "editor/formats/level_format.h"
#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/portable_paths.h"
#include "game/xml/project_xml.h"

#include <QDirIterator>

namespace jw::inline document {
namespace {

Problem cannotMove(const QString& file, const char* why) {
    return {.code = "cannot-write", .message = {why}, .file = file.toStdString()};
}

Failure checkMove(const ProjectFile& project, const FileMove& move) {
    const QFileInfo from(move.from);
    const QFileInfo to(move.to);
    const ProjectFolder folder(toQt(project.folder()), toQt(project.path));
    if (!from.isFile() || from.isSymLink())
        return cannotMove(move.from, JW_TEXT("this is missing, or is a link, and so cannot be moved"));
    // Where letter case does not count, a file is in the way of its own name in another case.
    if ((to.exists() && (move.from == move.to || realPath(move.from) != realPath(move.to))) || to.isSymLink())
        return cannotMove(move.to, JW_TEXT("there is a file of that name already"));
    if (!folder.holds(move.from) || !folder.holds(move.to))
        return cannotMove(folder.holds(move.to) ? move.from : move.to, JW_TEXT("this lies outside the project folder"));
    if (!windowsAllowsName(to.fileName().toStdString()))
        return cannotMove(move.to, JW_TEXT("Windows allows no file or folder of this name; choose another"));
    if (from.suffix().compare(to.suffix(), Qt::CaseInsensitive) != 0)
        return cannotMove(move.to, JW_TEXT("the name must keep its ending"));
    return std::nullopt;
}

QStringList filesThatNameFiles(const ProjectFile& project, const FileMove& move) {
    QStringList files;
    QStringList folders{toQt(project.folder())};
    while (!folders.isEmpty()) {
        for (QDirIterator it(folders.takeLast(), QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot); it.hasNext();) {
            const QFileInfo file = it.nextFileInfo();
            if (file.isDir() && !file.isSymLink() && !QFileInfo::exists(file.filePath() + "/.jumpwright-export"))
                folders << file.filePath();
            else if (file.isFile() &&
                     QStringList{"jwl", "xml", "jwp", "atlas"}.contains(file.suffix(), Qt::CaseInsensitive))
                files << file.filePath();
        }
    }
    for (const std::string& level : listedFiles(project, editorFiles()))
        files << toQt(level);
    if (isAtlasPath(move.from.toStdString()))
        files << move.from;
    files.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    for (QString& path : files)
        path = realPath(path);
    files.removeDuplicates();
    files.removeAll(realPath(toQt(project.path)));
    return files;
}

/// Nothing if the file can stay as it is.
Result<std::optional<QByteArray>> mendedText(const QString& path, const QByteArray& bytes, const FileMove& move) {
    using Text = std::optional<QByteArray>;
    const QString folder = folderOfFile(path);
    const QString newFolder = move.moves(path) ? realPath(folderOfFile(move.to)) : folder;
    const auto rename = [&](const std::string& stored) {
        const std::string mended = move.renamed(folder, stored);
        return newFolder == folder ? mended : storedPath(newFolder, resolvePath(folder, mended));
    };
    const auto unreadable = [&](const Problem& why) -> Result<Text> {
        const bool matters = move.moves(path) || bytes.contains(QFileInfo(move.from).fileName().toUtf8());
        if (!matters || why.code == "not-a-level")
            return Text();
        return foundIn(path.toStdString(), why);
    };
    if (isAtlasPath(path.toStdString()))
        return Text(withPagesRenamed(path, bytes, rename));
    if (isProjectPath(path.toStdString())) {
        const Result<ProjectFile> other = loadProject(path.toStdString(), editorFiles());
        if (!other)
            return unreadable(other.problem());
        const Project mended = withFileMoved(*other, move);
        return mended == other->project ? Text() : Text(QByteArray::fromStdString(writeProject(mended)));
    }
    Result<LoadedLevel> loaded = loadStoredLevel(path);
    if (!loaded)
        return unreadable(loaded.problem());
    const Edit edit = replacePaths(loaded->level, rename);
    if (edit.empty())
        return Text();
    if (loaded->imported())
        return cannotMove(path, JW_TEXT("this file would have to be changed, but is another program's"));
    loaded->level.apply(edit);
    const Result<QByteArray> text = reopenableText(loaded->level, {}, true);
    return text ? Result<Text>(*text) : text.problem();
}

Failure replaceFile(const QString& path, const QByteArray& bytes) {
    const bool isProject = isProjectPath(path.toStdString());
    return WriteGate().write(path, bytes, formatByKey(isProject ? "project" : "level"));
}

} // namespace

bool FileMove::moves(const QString& path) const {
    return QFileInfo(path).fileName().compare(QFileInfo(from).fileName(), Qt::CaseInsensitive) == 0 &&
           realPath(folderOfFile(path)) == realPath(folderOfFile(from)) &&
           (QFileInfo(path).fileName() == QFileInfo(from).fileName() || realPath(path) == realPath(from));
}

std::string FileMove::renamed(const QString& folder, const std::string& stored) const {
    return !stored.empty() && moves(resolvePath(folder, stored)) ? storedPath(folder, to) : stored;
}

Project withFileMoved(const ProjectFile& file, const FileMove& move) {
    const auto rename = [&, folder = toQt(file.folder())](const std::string& it) { return move.renamed(folder, it); };
    Project project = file.project;
    project.start = rename(project.start);
    project.icon = rename(project.icon);
    for (ListedLevel& level : project.levels)
        level.path = rename(level.path);
    project.shared.apply(replacePaths(project.shared, rename));
    return project;
}

Result<std::vector<FileRewrite>> rewritesFor(const ProjectFile& project, const FileMove& move) {
    if (const Failure refusal = checkMove(project, move))
        return *refusal;
    std::vector<FileRewrite> rewrites;
    for (const QString& path : filesThatNameFiles(project, move)) {
        const Result<QByteArray> bytes = readFile(path);
        const Result<std::optional<QByteArray>> mended = bytes ? mendedText(path, *bytes, move) : bytes.problem();
        if (!mended)
            return mended.problem();
        if (*mended && **mended != *bytes)
            rewrites.push_back({move.moves(path) ? move.to : path, *bytes, **mended});
    }
    return rewrites;
}

Failure carryOut(const std::vector<FileRewrite>& rewrites, const std::optional<FileMove>& move) {
    QStringList madeFolders;
    if (move) {
        for (QString folder = folderOfFile(move->to); !QFileInfo::exists(folder); folder = folderOfFile(folder))
            madeFolders << folder;
        QDir().mkpath(folderOfFile(move->to));
    }
    const bool moved = move && QDir().rename(move->from, move->to);
    Failure failure = move && !moved ? cannotMove(move->to, JW_TEXT("the file cannot be moved there")) : Failure();
    std::size_t written = 0;
    while (!failure && written < rewrites.size()) {
        failure = replaceFile(rewrites[written].path, rewrites[written].after);
        written += failure ? 0 : 1;
    }
    if (moved && !failure)
        QDir().rename(importRecordPath(move->from), importRecordPath(move->to));
    if (!failure)
        return std::nullopt;
    for (const FileRewrite& rewrite : std::span(rewrites).first(written))
        replaceFile(rewrite.path, rewrite.before);
    if (moved)
        QDir().rename(move->to, move->from);
    for (const QString& folder : madeFolders)
        QDir().rmdir(folder);
    return failure;
}

} // namespace jw::inline document
