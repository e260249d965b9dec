#include "editor/document/project/file_rewrites.h"

#include "editor/formats/again/import_record.h"
#include "editor/formats/level_format.h"
#include "editor/formats/writing/project_folder.h"
#include "editor/formats/writing/whole_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/moving_file.h"
#include "game/project/portable_paths.h"
#include "game/xml/project_xml.h"

#include <QDirIterator>

namespace jw::inline document {
namespace {

Failure checkMove(const ProjectFile& project, const FileMove& move) {
    const QFileInfo from(move.from);
    const QFileInfo to(move.to);
    const ProjectFolder folder(toQt(project.folder()), toQt(project.path));
    if (!from.isFile() || from.isSymLink())
        return cannotWrite(move.from, {JW_TEXT("this is missing, or is a link, and so cannot be moved")});
    // Where letter case does not count, a file is in the way of its own name in another case.
    if ((to.exists() && (move.from == move.to || realPath(move.from) != realPath(move.to))) || to.isSymLink())
        return cannotWrite(move.to, {JW_TEXT("there is a file of that name already")});
    if (!folder.holds(move.from) || !folder.holds(move.to))
        return cannotWrite(folder.holds(move.to) ? move.from : move.to,
                           {JW_TEXT("this lies outside the project folder")});
    if (!windowsAllowsName(to.fileName().toStdString()))
        return cannotWrite(move.to, {JW_TEXT("Windows allows no file or folder of this name; choose another")});
    if (from.suffix().compare(to.suffix(), Qt::CaseInsensitive) != 0)
        return cannotWrite(move.to, {JW_TEXT("the name must keep its ending")});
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
        return cannotWrite(path, {JW_TEXT("this file would have to be changed, but is another program's")});
    loaded->level.apply(edit);
    const Result<QByteArray> text = reopenableText(loaded->level, {}, true);
    return text ? Result<Text>(*text) : text.problem();
}

Failure replaceFile(const QString& path, const QByteArray& bytes) {
    const bool isProject = isProjectPath(path.toStdString());
    return WriteGate().write(path, bytes, formatByKey(isProject ? "project" : "level"));
}

/// Steps on the disk, which stop at the first that fails. Those before it are then taken back, last first.
class DiskSteps {
public:
    void take(const std::function<Failure()>& step, std::function<Failure()> back) {
        if (failure_)
            return;
        failure_ = step();
        if (!failure_)
            backs_.push_back(std::move(back));
    }

    void rewrite(const FileRewrite& it) {
        if (it.after != it.before)
            take([&it] { return replaceFile(it.path, it.after); }, [it] { return replaceFile(it.path, it.before); });
    }

    Failure finish() {
        // Where a step cannot be taken back, those before it must stand.
        while (failure_ && !backs_.empty() && !backs_.back()())
            backs_.pop_back();
        return failure_;
    }

private:
    Failure failure_;
    std::vector<std::function<Failure()>> backs_;
};

bool namesOneFile(const FileMove& move) {
    return isSameFile(move.from, move.to) || realPath(move.from) == realPath(move.to);
}

Failure renameFile(const QString& from, const QString& to) {
    return QDir().rename(from, to) ? Failure() : cannotWrite(to, {JW_TEXT("the file cannot be moved there")});
}

/// Fails if there is a file with other contents.
Failure makeFile(const QString& path, const QByteArray& bytes, QFile::Permissions permissions) {
    Failure failure = WriteGate().place(folderOfFile(path), {{QFileInfo(path).fileName(), bytes}});
    if (!failure)
        QFile::setPermissions(path, permissions);
    return failure;
}

Failure removeFile(const QString& path) {
    return QFile::remove(path) || !QFileInfo::exists(path) ? Failure()
                                                           : cannotWrite(path, {JW_TEXT("the file cannot be removed")});
}

void moveImportRecord(DiskSteps& steps, const FileMove& move) {
    const QString from = importRecordPath(move.from);
    const QString to = importRecordPath(move.to);
    if (QFileInfo::exists(from) && (!QFileInfo::exists(to) || isSameFile(from, to)))
        steps.take([&] { return renameFile(from, to); }, [=] { return renameFile(to, from); });
}

/// Where the file system takes both names for one, every path holds before and after.
Failure changeCase(const FileMove& move, const std::vector<FileRewrite>& rewrites, const FileRewrite& own) {
    DiskSteps steps;
    steps.take([&] { return renameFile(move.from, move.to); }, [&] { return renameFile(move.to, move.from); });
    for (const FileRewrite& rewrite : rewrites)
        steps.rewrite(rewrite);
    steps.rewrite(own);
    moveImportRecord(steps, move);
    return steps.finish();
}

QByteArray textNoting(const FileMove& move, const ProjectFile& file) {
    const QString folder = toQt(file.folder());
    const MovingFile moving{storedPath(folder, move.from), storedPath(folder, move.to)};
    return QByteArray::fromStdString(writeProject(withMovingFile(file.project, moving)));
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
    Project project = withMovingFile(file.project, std::nullopt);
    project.start = rename(project.start);
    project.icon = rename(project.icon);
    for (ListedLevel& level : project.levels)
        level.path = rename(level.path);
    project.shared.apply(replacePaths(project.shared, rename));
    return project;
}

Result<std::vector<FileRewrite>> rewritesFor(const ProjectFile& project, const FileMove& move) {
    if (const Failure refusal = unfinishedMove(project) == move ? Failure() : checkMove(project, move))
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

Failure carryOut(const std::vector<FileRewrite>& rewrites) {
    DiskSteps steps;
    for (const FileRewrite& rewrite : rewrites)
        steps.rewrite(rewrite);
    return steps.finish();
}

Failure carryOut(const FileMove& move, const std::vector<FileRewrite>& rewrites, const FileRewrite& own) {
    if (namesOneFile(move))
        return changeCase(move, rewrites, own);
    const Result<ProjectFile> before = loadProject(own.path.toStdString(), editorFiles());
    if (!before)
        return before.problem();
    const QByteArray begun = textNoting(move, *before);
    const QByteArray listed = textNoting(move, {before->path, withFileMoved(*before, move)});
    // An unfinished move may have come past either.
    const bool hasOld = QFileInfo::exists(move.from);
    const bool hasNew = QFileInfo::exists(move.to);
    const Result<QByteArray> old = hasOld ? readFile(move.from) : Result<QByteArray>(QByteArray());
    if (!old)
        return old.problem();
    // Qt would give the owner whatever the current user may do.
    const auto permissions = QFile::permissions(move.from) & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser);
    const auto mended = std::ranges::find(rewrites, move.to, &FileRewrite::path);
    QStringList madeFolders;
    for (QString folder = folderOfFile(move.to); !QFileInfo::exists(folder); folder = folderOfFile(folder))
        madeFolders << folder;

    DiskSteps steps;
    steps.rewrite({own.path, own.before, begun});
    if (hasOld)
        steps.take([&] { return makeFile(move.to, mended == rewrites.end() ? *old : mended->after, permissions); },
                   [&] { return hasNew ? Failure() : removeFile(move.to); });
    steps.rewrite({own.path, begun, listed});
    for (const FileRewrite& rewrite : rewrites) {
        if (!hasOld || rewrite.path != move.to)
            steps.rewrite(rewrite);
    }
    moveImportRecord(steps, move);
    if (hasOld)
        steps.take([&] { return removeFile(move.from); }, [&] { return makeFile(move.from, *old, permissions); });
    steps.rewrite({own.path, listed, own.after});
    Failure failure = steps.finish();
    for (const QString& folder : failure ? madeFolders : QStringList())
        QDir().rmdir(folder);
    return failure;
}

std::optional<FileMove> unfinishedMove(const ProjectFile& project) {
    const std::optional<MovingFile> moving = movingFileOf(project.project);
    if (!moving)
        return std::nullopt;
    const QString folder = toQt(project.folder());
    const FileMove move{resolvePath(folder, moving->from), resolvePath(folder, moving->to)};
    // The note may be a stranger's. So it never makes a file, and removes only one whose copy is in the project folder.
    const ProjectFolder inside(folder, toQt(project.path));
    const auto isPlain = [&](const QString& path) { return inside.holds(path) && !QFileInfo(path).isSymLink(); };
    const bool goesOn = QFileInfo(move.to).isFile() && isPlain(move.from) && isPlain(move.to) && !namesOneFile(move) &&
                        !isSameFile(move.from, toQt(project.path));
    return goesOn ? std::optional(move) : std::nullopt;
}

} // namespace jw::inline document
