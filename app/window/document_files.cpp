#include "app/window/document_files.h"

#include "app/window/recent_files.h"
#include "editor/document/document.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/level_format.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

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
    if (isShipped(path)) {
        openCopy(path);
        return;
    }
    if (Document* already = documentIn(path)) {
        workbench_.showDocument(*already);
        return;
    }
    std::optional<LoadedLevel> loaded = load(path);
    if (!loaded) {
        if (!QFileInfo::exists(path))
            forgetFile(workbench_.settings(), path);
        return;
    }
    remember(path);
    // Recovery may have opened it while it was being read.
    if (Document* meanwhile = documentIn(path))
        workbench_.showDocument(*meanwhile);
    else if (loaded->imported())
        adoptUntitled(std::move(*loaded), path);
    else
        workbench_.adopt(std::make_unique<Document>(std::move(loaded->level), path, loaded->folder));
}

void DocumentFiles::openCopy(const QString& path) {
    if (std::optional<LoadedLevel> loaded = load(path))
        adoptUntitled(std::move(*loaded), path);
}

void DocumentFiles::askToOpen() {
    QStringList filters;
    QStringList extensions;
    for (const Format& format : allFormats()) {
        if (format.read) {
            filters << fileFilter(translated(format.label), format.extensions);
            extensions << format.extensions;
        }
    }
    extensions.removeDuplicates();
    filters.prepend(fileFilter(tr("Levels and maps"), extensions));
    filters << tr("All files") + " (*)";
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

std::optional<LoadedLevel> DocumentFiles::load(const QString& path) {
    ImportOptions options;
    if (!askImportOptions(path, options))
        return std::nullopt;
    std::unique_ptr<LevelReading> reading = std::move(expected_);
    if (!reading || reading->path() != path)
        reading = std::make_unique<LevelReading>(path, options);
    std::optional<Result<LoadedLevel>> loaded = reading->take(workbench_.window());
    if (!loaded)
        return std::nullopt;
    if (!*loaded) {
        tellFailure(workbench_.window(), tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(path)),
                    wordsWithPlace(loaded->problem(), path));
        return std::nullopt;
    }
    return std::move(**loaded);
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
    auto made = std::make_unique<Document>(std::move(loaded.level), QString(), loaded.folder);
    made->setUntitledName(name);
    made->setImportedFiles(loaded.imported() ? loaded.inputs : QStringList());
    Document& document = workbench_.adopt(std::move(made));
    if (loaded.notes.empty())
        return;
    workbench_.showBanner(Severity::Warning, tr("The import left %n note(s) in the Problems panel.", nullptr,
                                                static_cast<int>(loaded.notes.size())));
    ProblemTracker::of(document).report("import", std::move(loaded.notes));
    workbench_.showDock("problems");
}

bool DocumentFiles::saveTo(Document& document, const QString& path) {
    document.cancel();
    emit workbench_.documentAboutToSave(document, path);
    const QString name = QFileInfo(path).fileName();
    const quint64 revision = document.revision();
    Failure failure;
    {
        const QScopedValueRollback saving(saving_, path);
        const ExportJob job{document.level(), document.folder(), path, {}, document.importedFiles(), document.path()};
        const BackgroundWork writing([&](const Cancelled& cancelled) { failure = saveLevel(job, cancelled); });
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
    document.markSaved(path);
    if (outdated)
        document.markModified();
    remember(path);
    workbench_.showHint(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    emit workbench_.documentSaved(document);
    return true;
}

Document* DocumentFiles::documentIn(const QString& path) const {
    const QString wanted = QFileInfo(path).canonicalFilePath();
    for (Document* document : workbench_.documents())
        if (!wanted.isEmpty() && !document->path().isEmpty() &&
            QFileInfo(document->path()).canonicalFilePath() == wanted)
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
