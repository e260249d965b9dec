#include "editor/document/open_project.h"

#include "editor/document/document.h"
#include "editor/document/file_version.h"
#include "editor/document/linked_files.h"
#include "editor/document/problem_tracker.h"
#include "editor/document/project/project_link.h"
#include "editor/formats/level_files.h"
#include "editor/formats/level_format.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/instance_notes.h"
#include "game/project/moving_file.h"
#include "game/xml/project_xml.h"

#include <QFileInfo>

#include <utility>

namespace jw::inline document {
namespace {

/// Adds nothing if the task leaves the file as it is.
Failure planTask(std::vector<FileRewrite>& rewrites, const QString& path,
                 const std::function<void(EditBuilder&)>& build, const ProjectFile& project) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.problem();
    const bool listed = placeAmong(listedFiles(project, editorFiles()), path.toStdString(), editorFiles()).has_value();
    Result<LoadedLevel> loaded = listed ? loadListedLevel(path, project) : loadStoredLevel(path);
    if (!loaded)
        return foundIn(path.toStdString(), loaded.problem());
    EditBuilder builder(loaded->level);
    build(builder);
    const Edit edit = builder.finish();
    if (edit.empty())
        return std::nullopt;
    if (loaded->imported())
        return Problem{.code = "cannot-write",
                       .message = {JW_TEXT("this file would have to be changed, but is another program's")},
                       .file = path.toStdString()};
    PrefabFiles prefabs(editorFiles());
    loaded->level.apply(edit.then(instanceNotes(loaded->level, edit, loaded->folder.toStdString(), prefabs)));
    const Result<QByteArray> text = reopenableText(loaded->level, {}, true);
    if (!text)
        return foundIn(path.toStdString(), text.problem());
    rewrites.push_back({path, *bytes, *text});
    return std::nullopt;
}

} // namespace

OpenProject::OpenProject(std::function<std::vector<Document*>()> documents) : documents_(std::move(documents)) {
    connect(&watch_, &FileWatch::changed, this, &OpenProject::readAgain);
}

Failure OpenProject::open(const QString& path) {
    if (file_ && isSameFile(path, toQt(file_->path))) {
        readAgain();
        finishMove();
        return trouble_;
    }
    const QString version = versionOfFile(path);
    Result<ProjectFile> file = loadProject(absolutePath(path).toStdString(), editorFiles());
    if (!file)
        return file.problem();
    version_ = version;
    trouble_.reset();
    steps_.clear();
    done_ = 0;
    watch_.setFiles({toQt(file->path)});
    become(std::move(*file));
    // If that fails, the game plays all the same, and the project's problems tell of the move.
    finishMove();
    emit changed();
    emit historyChanged();
    return std::nullopt;
}

void OpenProject::close() {
    watch_.setFiles({});
    file_.reset();
    trouble_.reset();
    steps_.clear();
    done_ = 0;
    emit changed();
    emit historyChanged();
}

void OpenProject::adopt(Document& document) {
    ProjectLink::of(document);
    const auto path = std::make_shared<QString>(document.path());
    const auto revision = std::make_shared<quint64>(document.revision());
    connect(&document, &Document::historyChanged, this, [this, &document, revision] {
        if (std::exchange(*revision, document.revision()) == document.revision())
            return;
        setBadge(document.path(), {});
        emit levelChanged(document.path());
    });
    connect(&document, &Document::fileChanged, this, [this, &document, path] {
        if (const QString old = std::exchange(*path, document.path()); old != *path)
            emit levelChanged(old);
    });
    connect(
        &document, &QObject::destroyed, this, [this, path] { emit levelChanged(*path); }, Qt::QueuedConnection);
}

void OpenProject::follow(Document& document) {
    const ProjectFile* own = ProjectLink::of(document).project();
    if (own && (!file_ || !isSameFile(toQt(own->path), toQt(file_->path))))
        open(toQt(own->path));
}

void OpenProject::become(ProjectFile file) {
    if (!file_ || file_->project.shared != file.project.shared)
        badges_.clear();
    file_ = std::move(file);
    for (Document* document : documents_())
        ProjectLink::of(*document).update();
}

void OpenProject::readAgain() {
    if (!file_)
        return;
    const QString version = versionOfFile(toQt(file_->path));
    if (version == version_ && !trouble_)
        return;
    Result<ProjectFile> file = loadProject(file_->path, editorFiles());
    trouble_ = file ? Failure() : file.problem();
    if (file) {
        // No undo may take back what somebody else has written.
        if (std::exchange(version_, version) != version && file->project != file_->project) {
            steps_.clear();
            done_ = 0;
        }
        become(std::move(*file));
    }
    emit changed();
    emit historyChanged();
}

GameSource OpenProject::withUnsaved(GameSource game) const {
    std::map<QString, Level> open;
    for (const Document* document : documents_()) {
        if (!document->path().isEmpty())
            open.emplace(realPath(document->path()), document->base());
    }
    game.load = [open = std::move(open), load = std::move(game.load)](const std::string& path) {
        const auto found = open.find(realPath(toQt(path)));
        return found == open.end() ? load(path) : found->second;
    };
    return game;
}

GameSource OpenProject::game() const { return withUnsaved(gameOfProject(file_->path, file_->project, editorFiles())); }

GameSource OpenProject::gameOf(Document& document) const {
    const QString path = document.path().isEmpty() ? document.folder() + "/(untitled).jwl" : document.path();
    const ProjectFile* project = ProjectLink::of(document).project();
    return withUnsaved(gameOfLevel(absolutePath(path).toStdString(), document.base(),
                                   project ? std::optional(*project) : std::nullopt, editorFiles()));
}

Document* OpenProject::documentIn(const QString& path) const {
    for (Document* document : documents_()) {
        if (!document->path().isEmpty() && realPath(document->path()) == realPath(path))
            return document;
    }
    return nullptr;
}

Failure OpenProject::edit(const QString& label, const std::function<void(Project&)>& change,
                          std::vector<LevelTask> tasks) {
    const Project seen = file_->project;
    readAgain();
    // The change was asked for with the old project in view, and may name its levels by their places.
    if (file_->project != seen)
        return Problem{.code = "cannot-write",
                       .message = {JW_TEXT("another program has just changed it; look at it, and try again")},
                       .file = file_->path};
    Project after = seen;
    change(after);
    if (after == seen && tasks.empty())
        return std::nullopt;
    return record({label, seen, std::move(after), std::move(tasks), std::nullopt});
}

Failure OpenProject::moveFile(const QString& from, const QString& to) {
    readAgain();
    if (Failure failure = finishMove())
        return failure;
    const FileMove move{absolutePath(from), absolutePath(to)};
    return record(
        {tr("Rename %1").arg(QFileInfo(from).fileName()), file_->project, withFileMoved(*file_, move), {}, move});
}

Failure OpenProject::finishMove() {
    if (!movingFileOf(file_->project))
        return std::nullopt;
    const std::optional<FileMove> move = unfinishedMove(*file_);
    const Project after = move ? withFileMoved(*file_, *move) : withMovingFile(file_->project, std::nullopt);
    if (Failure failure = take({{}, file_->project, after, {}, move}, false))
        return failure;
    // Any steps were made with the note in the project, and would bring it back.
    steps_.clear();
    done_ = 0;
    emit historyChanged();
    return std::nullopt;
}

Failure OpenProject::record(Step step) {
    if (Failure failure = take(step, false))
        return failure;
    steps_.resize(done_++);
    steps_.push_back(std::move(step));
    emit historyChanged();
    return std::nullopt;
}

Failure OpenProject::undo() {
    readAgain();
    if (done_ == 0)
        return std::nullopt;
    Failure failure = take(steps_[done_ - 1], true);
    done_ -= failure ? 0 : 1;
    emit historyChanged();
    return failure;
}

Failure OpenProject::redo() {
    readAgain();
    if (done_ == steps_.size())
        return std::nullopt;
    Failure failure = take(steps_[done_], false);
    done_ += failure ? 0 : 1;
    emit historyChanged();
    return failure;
}

Failure OpenProject::take(const Step& step, bool back) {
    if (trouble_)
        return trouble_;
    ProjectFile next{file_->path, back ? step.before : step.after};
    const std::optional<FileMove> move = step.move && back ? FileMove{step.move->to, step.move->from} : step.move;
    Result<std::vector<FileRewrite>> rewrites = move ? rewritesFor(*file_, *move) : std::vector<FileRewrite>();
    if (!rewrites)
        return rewrites.problem();
    for (const LevelTask& task : step.tasks) {
        if (Failure failure = planTask(*rewrites, task.path, back ? task.revert : task.apply, next))
            return failure;
    }
    const Result<QByteArray> bytes = readFile(toQt(next.path));
    if (!bytes)
        return foundIn(next.path, bytes.problem());
    FileRewrite own{toQt(next.path), *bytes, *bytes};
    if (next.project != file_->project) {
        const std::string text = writeProject(next.project);
        // Read back, it has its lines, and is known to open.
        Result<Project> written = readProject(text);
        if (!written)
            return foundIn(next.path, written.problem());
        next.project = std::move(*written);
        own.after = QByteArray::fromStdString(text);
    }

    // A tab that is behind its file stays so, and hears of both changes at once.
    std::vector<Document*> inStep;
    for (const FileRewrite& rewrite : *rewrites) {
        const QString path = move && rewrite.path == move->to ? move->from : rewrite.path;
        if (Document* document = documentIn(path); document && document->fileVersion() == versionOfFile(path))
            inStep.push_back(document);
    }
    if (!move) {
        // Who takes a thing over is written before who gives it up: the project if it is to share it, else the level.
        rewrites->insert(step.after.shared != step.before.shared ? rewrites->begin() : rewrites->end(), own);
        if (back)
            std::ranges::reverse(*rewrites);
    }
    if (Failure failure = move ? carryOut(*move, *rewrites, own) : carryOut(*rewrites))
        return failure;
    version_ = versionOfFile(toQt(next.path));
    if (move)
        moveInDocuments(*move);
    become(std::move(next));
    for (const LevelTask& task : step.tasks) {
        Document* document = documentIn(task.path);
        const bool wasSaved = document && !document->hasOwnChanges() && std::ranges::count(inStep, document) > 0;
        if (document)
            document->edit(back ? tr("Undo %1").arg(step.label) : step.label, back ? task.revert : task.apply);
        if (wasSaved)
            document->markSaved(QString(document->path()));
        emit levelChanged(task.path);
    }
    for (Document* document : inStep)
        document->setFileVersion(versionOfFile(document->path()));
    emit changed();
    return std::nullopt;
}

void OpenProject::moveInDocuments(const FileMove& move) {
    for (Document* document : documents_()) {
        const QString folder = document->folder();
        document->rewritePaths([&](const std::string& stored) { return move.renamed(folder, stored); });
        if (!document->path().isEmpty() && move.moves(document->path()))
            document->moveTo(move.to);
        LinkedFiles::of(*document).update();
        ProblemTracker::of(*document).recheck();
    }
}

void OpenProject::setTakesUndo(bool takes) {
    if (std::exchange(takesUndo_, takes) != takes)
        emit historyChanged();
}

void OpenProject::setBadge(const QString& level, const LevelBadge& badge) {
    if (!level.isEmpty() && std::exchange(badges_[realPath(level)], badge) != badge)
        emit badgeChanged();
}

LevelBadge OpenProject::badge(const QString& level) const {
    const auto found = badges_.empty() ? badges_.end() : badges_.find(realPath(level));
    return found == badges_.end() ? LevelBadge() : found->second;
}

} // namespace jw::inline document
