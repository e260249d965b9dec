#include "app/window/safety/disk_changes.h"

#include "app/window/document_files.h"
#include "app/window/safety/questions.h"
#include "editor/document/document.h"
#include "editor/document/file_version.h"
#include "editor/document/linked_files.h"
#include "editor/document/linked_types.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/project/inheritance.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace jw::inline window {

DiskChanges::DiskChanges(Workbench& workbench, const DocumentFiles& files)
    : QObject(&workbench), workbench_(workbench), files_(files),
      versions_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/versions") {
    workbench.actions().add(
        {.id = "file.revert",
         .text = tr("Revert…"),
         .tooltip = tr("Goes back to the file, or to one of its last saved versions."),
         .menu = Menu::File,
         .section = 20,
         .icon = "reset",
         .opensDialog = true},
        [this] { chooseVersion(); }, [this] { return !workbench_.document().path().isEmpty(); });
    connect(&workbench, &Workbench::documentAdded, this, [this](const Document& document) {
        watchOpenFiles();
        connect(&document, &Document::fileChanged, this, &DiskChanges::watchOpenFiles);
        connect(&document, &QObject::destroyed, this, [this, gone = &document] { pending_.erase(gone); });
    });
    connect(&workbench, &Workbench::documentSwitched, this, [this](const Document& document) {
        watchOpenFiles();
        if (const QString& trouble = pending_[&document].trouble; !trouble.isEmpty())
            workbench_.showBanner(Severity::Warning, trouble);
    });
    connect(&workbench, &Workbench::documentAboutToSave, this,
            [this](const Document&, const QString& path) { versions_.remember(path); });
    connect(&workbench, &Workbench::documentSaved, this, [this](Document& document) {
        watchOpenFiles();
        setTrouble(document, {});
    });
    connect(&watch_, &FileWatch::changed, this, [this](const QStringList& paths) {
        for (const QString& path : paths)
            readAgain(path);
    });
}

void DiskChanges::watchOpenFiles() {
    QStringList paths;
    for (const Document* document : workbench_.documents())
        paths << document->path();
    paths.removeAll(QString());
    watch_.setFiles(paths);
}

void DiskChanges::readAgain(const QString& path) {
    const Document* document = openAs(path);
    if (!document)
        return;
    reader_.enqueue([this, path, known = document->fileVersion()](const Job::Link& link) {
        std::optional<LevelOnDisk> other;
        if (QString version = versionOfFile(path); version != known)
            other = LevelOnDisk{std::move(version), loadStoredLevel(path)};
        link.post([this, path, known, other = std::move(other)] {
            Document* open = openAs(path);
            // A save may outdate the reading, or be called off.
            if (open && (files_.isSaving() || open->fileVersion() != known))
                QTimer::singleShot(500, this, [this, path] { readAgain(path); });
            else if (open)
                follow(*open, other);
        });
    });
}

Document* DiskChanges::openAs(const QString& path) const {
    const std::vector<Document*> documents = workbench_.documents();
    const auto found = std::ranges::find(documents, path, &Document::path);
    return found == documents.end() ? nullptr : *found;
}

/// `other` is nothing if the file is the one that the document knows.
void DiskChanges::follow(Document& document, const std::optional<LevelOnDisk>& other) {
    // A question about an earlier change no longer stands.
    if (QMessageBox* question = pending_[&document].question)
        question->reject();
    setTrouble(document, other && !other->loaded ? unreadableWords(document, other->loaded.problem()) : QString());
    if (!other || !other->loaded)
        return;
    if (!document.inGesture() &&
        (!document.hasOwnChanges() || withoutInherited(document.level()) == other->loaded->level))
        reload(document, tr("Reload"), *other);
    else
        askToReload(document, *other);
}

void DiskChanges::askToReload(Document& document, const LevelOnDisk& file) {
    QMessageBox* question =
        makeQuestion(workbench_.window(), tr("File Changed"),
                     tr("Another program has changed %1, and you have unsaved changes to it.").arg(document.title()),
                     {{QMessageBox::No, tr("Keep Mine")}, {QMessageBox::Yes, tr("Reload")}});
    connect(question, &QDialog::finished, &document, [this, &document, file](int answer) {
        if (answer == QMessageBox::Yes) {
            reload(document, tr("Reload"), file);
        } else if (answer == QMessageBox::No) {
            document.setFileVersion(file.version);
            document.markModified();
        }
    });
    pending_[&document].question = question;
    question->open();
}

void DiskChanges::reload(Document& document, const QString& label, const LevelOnDisk& file) {
    LinkedTypes::of(document).replaceLevel(label, file.loaded->level, file.loaded->level);
    document.setFileVersion(file.version);
    document.markSaved(QString(document.path()));
    LinkedFiles::of(document).update();
}

void DiskChanges::setTrouble(Document& document, const QString& text) {
    workbench_.withdrawBanner(std::exchange(pending_[&document].trouble, text));
    document.setFileLost(!text.isEmpty());
    if (!text.isEmpty())
        workbench_.showBanner(Severity::Warning, text);
}

QString DiskChanges::unreadableWords(const Document& document, const Problem& problem) {
    return tr("%1 stays as it is here, since its file cannot be loaded: %2")
        .arg(document.title(), wordsWithPlace(problem, document.path()));
}

void DiskChanges::chooseVersion() {
    Document& document = workbench_.document();
    const QFileInfoList files = QFileInfoList{QFileInfo(document.path())} + versions_.of(document.path());
    QDialog dialog(workbench_.window());
    dialog.setWindowTitle(tr("Revert"));
    auto* list = new QListWidget;
    describeControl(*list, tr("Saved versions"), tr("The file, and what it held before each of its last saves."));
    for (const QFileInfo& file : files) {
        const QString when = QLocale().toString(file.lastModified().date(), QLocale::ShortFormat) + ' ' +
                             file.lastModified().time().toString();
        list->addItem(
            (list->count() == 0 ? tr("The file as it is now, saved %1") : tr("The version saved %1")).arg(when));
    }
    list->setCurrentRow(0);
    QDialogButtonBox* buttons = makeOkAndCancel(dialog);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Revert"));
    connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(new QLabel(tr("Choose a version. Undo brings your present level back.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::optional<LevelOnDisk> chosen =
        LevelReading(files.at(list->currentRow()).filePath()).take(workbench_.window());
    if (!chosen)
        return;
    if (!chosen->loaded) {
        workbench_.showBanner(Severity::Warning, unreadableWords(document, chosen->loaded.problem()));
    } else if (list->currentRow() == 0) {
        reload(document, tr("Revert"), *chosen);
    } else {
        LinkedTypes::of(document).replaceLevel(tr("Revert"), chosen->loaded->level, chosen->loaded->level);
        LinkedFiles::of(document).update();
    }
}

} // namespace jw::inline window
