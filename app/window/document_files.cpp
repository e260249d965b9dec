#include "app/window/document_files.h"

#include "app/window/recent_files.h"
#include "app/window/safety/questions.h"
#include "editor/document/document.h"
#include "editor/document/file_version.h"
#include "editor/document/importing/import_link.h"
#include "editor/document/importing/project_import.h"
#include "editor/document/linked_types.h"
#include "editor/document/moved_folder.h"
#include "editor/document/open_project.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/level_format.h"
#include "editor/formats/writing/write_gate.h"
#include "editor/playtest/attempts/attempts.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/project/inheritance.h"
#include "game/project/loader.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QSettings>

namespace jw::inline window {
namespace {

QString fileFilter(const QString& label, const QStringList& extensions) {
    return label + " (*." + extensions.join(" *.") + ")";
}

} // namespace

DocumentFiles::DocumentFiles(Workbench& workbench) : workbench_(workbench) {}

void DocumentFiles::open(const QString& given) {
    const QString path = absolutePath(given);
    if (isProjectPath(path.toStdString())) {
        openProject(path);
        return;
    }
    if (isAttemptPath(path)) {
        emit attemptChosen(path);
        return;
    }
    if (isShipped(path)) {
        openCopy(path);
        return;
    }
    if (Document* already = documentIn(path)) {
        workbench_.showDocument(*already);
        return;
    }
    std::optional<LevelOnDisk> read = load(path);
    if (!read) {
        if (!QFileInfo::exists(path))
            forgetFile(workbench_.settings(), path);
        return;
    }
    remember(path);
    // Recovery may have opened it while it was being read.
    if (Document* meanwhile = documentIn(path)) {
        workbench_.showDocument(*meanwhile);
    } else if (read->loaded->game) {
        importGame(*read->loaded, path);
    } else if (read->loaded->imported()) {
        adoptUntitled(std::move(*read->loaded), path);
    } else {
        auto document = std::make_unique<Document>(std::move(read->loaded->level), path, read->loaded->folder);
        document->setFileVersion(read->version);
        workbench_.adopt(std::move(document));
    }
}

void DocumentFiles::openProject(const QString& path) {
    OpenProject& project = workbench_.project();
    if (const Failure failure = project.open(path)) {
        tellFailure(workbench_.window(), tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(path)),
                    wordsWithPlace(*failure, path));
        if (!QFileInfo::exists(path))
            forgetFile(workbench_.settings(), path);
        return;
    }
    // The rest of a project opens, whatever is wrong with its start.
    const GameSource game = project.game();
    std::vector<std::string> levels = game.levels;
    std::stable_partition(levels.begin(), levels.end(), [&game](const std::string& it) { return it == game.start; });
    const auto first = std::ranges::find_if(levels, [](const std::string& it) { return QFileInfo(toQt(it)).isFile(); });
    if (first != levels.end())
        open(toQt(*first));
    // That level may have a nearer project.
    project.open(path);
    remember(path);
    emit projectOpened();
}

void DocumentFiles::importGame(const LoadedLevel& loaded, const QString& path) {
    QFileDialog dialog(workbench_.window(), tr("Save the Imported Project"), loaded.folder,
                       fileFilter(translated(formatByKey("project")->label), {"jwp"}));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("jwp");
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(firstName(QFileInfo(path).completeBaseName() + ".jwp",
                                [&loaded](const QString& name) { return !QDir(loaded.folder).exists(name); }));
    while (dialog.exec() == QDialog::Accepted) {
        const QString out = dialog.selectedFiles().value(0);
        const Failure failure = saveImportedGame(loaded, out);
        if (!failure) {
            openProject(out);
            showImportNotes(workbench_.document(), loaded.notes);
            return;
        }
        tellFailure(workbench_.window(), tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(out)),
                    wordsWithPlace(*failure, out) + "\n\n" +
                        tr("The levels go beside the project, and replace nothing. Choose another folder."));
    }
}

void DocumentFiles::openCopy(const QString& path) {
    std::optional<LevelOnDisk> read = load(path);
    if (!read)
        return;
    // No project lists the copy, so it takes along what the original inherits.
    if (const std::optional<ProjectFile> project = findProject(absolutePath(path).toStdString(), editorFiles())) {
        bringUpToDate(read->loaded->level, read->loaded->folder.toStdString(), editorFiles(), &*project);
        read->loaded->level = standingAlone(read->loaded->level);
    }
    adoptUntitled(std::move(*read->loaded), path);
}

void DocumentFiles::askToOpen() {
    QStringList filters;
    QStringList extensions;
    for (const Format& format : allFormats()) {
        if (format.read || format.key == "project") {
            filters << fileFilter(translated(format.label), format.extensions);
            extensions << format.extensions;
        }
    }
    extensions.removeDuplicates();
    filters.prepend(fileFilter(tr("Levels, projects and maps"), extensions));
    filters << fileFilter(tr("Attempts"), {"jwa"}) << tr("All files") + " (*)";
    for (const QString& path :
         QFileDialog::getOpenFileNames(workbench_.window(), tr("Open"), lastFolder(), filters.join(";;")))
        open(path);
}

void DocumentFiles::setImportPrompt(std::string_view formatKey, Workbench::ImportPrompt prompt) {
    prompts_[std::string(formatKey)] = std::move(prompt);
}

bool DocumentFiles::save(Document& document) {
    return document.path().isEmpty() ? saveAs(document) : saveTo(document, QString(document.path()));
}

bool DocumentFiles::saveAs(Document& document) {
    const Format& own = allFormats().front();
    QFileDialog dialog(workbench_.window(), tr("Save As"), lastFolder(),
                       fileFilter(translated(own.label), own.extensions));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("jwl");
    dialog.selectFile(document.path().isEmpty() ? document.title().replace('/', '-') + ".jwl" : document.path());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().value(0);
    if (const Document* other = documentIn(path); other && other != &document) {
        tellFailure(workbench_.window(), tr("“%1” is open in another tab.").arg(other->title()),
                    tr("Close that tab first, or choose another name."));
        return false;
    }
    return saveTo(document, path);
}

bool DocumentFiles::mayClose(Document& document) {
    if (!document.isModified())
        return true;
    workbench_.showDocument(document);
    const int answer =
        askUser(workbench_.window(), Severity::Warning, tr("Save the changes to “%1”?").arg(document.title()),
                tr("They are lost if you close it without saving."),
                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

std::optional<LevelOnDisk> DocumentFiles::load(const QString& path) {
    ImportOptions options;
    if (!askImportOptions(path, options))
        return std::nullopt;
    std::unique_ptr<LevelReading> reading = std::move(expected_);
    if (!reading || reading->path() != path)
        reading = std::make_unique<LevelReading>(path, options);
    std::optional<LevelOnDisk> read = reading->take(workbench_.window());
    if (read && !read->loaded) {
        tellFailure(workbench_.window(), tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(path)),
                    wordsWithPlace(read->loaded.problem(), path));
        return std::nullopt;
    }
    return read;
}

bool DocumentFiles::askImportOptions(const QString& path, ImportOptions& options) {
    for (const auto& [key, prompt] : prompts_) {
        const Format* format = formatByKey(key);
        if (!format || !format->extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            continue;
        const Result<QByteArray> text = readTextFile(path);
        if (text && (!format->recognises || format->recognises(*text)))
            return prompt(path, options);
    }
    return true;
}

void DocumentFiles::adoptUntitled(LoadedLevel loaded, const QString& path) {
    const std::string& levelName = loaded.level.settings().name;
    const QString name = loaded.imported() || levelName.empty() ? QFileInfo(path).completeBaseName() : toQt(levelName);
    auto made = std::make_unique<Document>(loaded.level, QString(), loaded.folder);
    if (std::optional<ImportRecord> record = recordOfImport(loaded))
        ImportLink::of(*made).begin(std::move(*record));
    made->setUntitledName(name);
    made->setImportedFiles(loaded.imported() ? loaded.inputs : QStringList());
    showImportNotes(workbench_.adopt(std::move(made)), std::move(loaded.notes));
}

void DocumentFiles::showImportNotes(Document& document, Problems notes) {
    if (notes.empty())
        return;
    workbench_.showBanner(Severity::Warning, tr("The import left %n note(s) in the Problems panel.", nullptr,
                                                static_cast<int>(notes.size())));
    ProblemTracker::of(document).report("import", std::move(notes));
    workbench_.showDock("problems");
}

bool DocumentFiles::saveTo(Document& document, const QString& path) {
    const QScopedValueRollback saving(saving_, true);
    document.cancel();
    if (const Overwriting reply = askToOverwrite(workbench_.window(), document, path); reply != Overwriting::Agreed)
        return reply == Overwriting::SaveElsewhere && saveAs(document);
    if (!QFileInfo::exists(document.path().isEmpty() ? document.folder() : document.path()))
        document.setFolder(whereFolderWent(document.level(), document.folder(), folderOfFile(path)));
    if (!settleSharedTypes(workbench_.window(), document) || !write(document, path))
        return false;
    remember(path);
    workbench_.showHint(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    const bool whole = publishTypes(document);
    emit workbench_.documentSaved(document);
    return whole;
}

/// False if changes are left that the level would lose on being opened again.
bool DocumentFiles::publishTypes(Document& document) {
    LinkedTypes& types = LinkedTypes::of(document);
    workbench_.withdrawBanner(std::exchange(typesBanner_, {}));
    if (const Problems refused = types.publish(); !refused.empty()) {
        typesBanner_ = tr("The level is saved, but your changes to its types are not shared: %1")
                           .arg(wordsWithPlace(refused.front()));
        workbench_.showBanner(Severity::Warning, typesBanner_);
    }
    if (!types.hasUnpublishedChanges())
        return true;
    document.markModified();
    return false;
}

bool DocumentFiles::write(Document& document, const QString& path) {
    emit workbench_.documentAboutToSave(document, path);
    const QString name = QFileInfo(path).fileName();
    const quint64 revision = document.revision();
    Failure failure;
    QString version;
    {
        const ExportJob job{document.level(), document.folder(), path, {}, document.importedFiles(), document.path()};
        const BackgroundWork writing([&](const Cancelled& cancelled) {
            failure = saveLevel(job, cancelled);
            version = versionOfFile(path);
        });
        writing.await(workbench_.window(), tr("Saving “%1”…").arg(name));
        writing.finish();
    }
    if (failure) {
        const QString advice =
            failure->code == "too-large"
                ? tr("Nothing on disk has changed. Your level is still open: undo or delete some of it, and save "
                     "again.")
                : tr("Nothing on disk has changed. Your level is still open: try Save As, to another folder.");
        if (failure->code != cancelledCode)
            tellFailure(workbench_.window(), tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
                        wordsWithPlace(*failure, path) + "\n\n" + advice);
        return false;
    }
    // A prefab that changed meanwhile, for one, is not in the file.
    const bool outdated = document.revision() != revision;
    document.setFileVersion(version);
    document.markSaved(path);
    if (outdated)
        document.markModified();
    return true;
}

Document* DocumentFiles::documentIn(const QString& path) const {
    for (Document* document : workbench_.documents())
        if (isSameFile(document->path(), path))
            return document;
    return nullptr;
}

QString DocumentFiles::lastFolder() const {
    return workbench_.settings().value("files/folder", QDir::homePath()).toString();
}

void DocumentFiles::remember(const QString& path) {
    rememberFile(workbench_.settings(), path);
    workbench_.settings().setValue("files/folder", QFileInfo(path).absolutePath());
}

} // namespace jw::inline window
