#include "app/window/safety/disk_changes.h"

#include "app/window/document_files.h"
#include "editor/document/document.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"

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
      versions_(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/versions") {
    workbench.actions().add(
        {.id = "file.revert",
         .text = tr("Revert…"),
         .tooltip = tr("Goes back to the file, or to one of its last saved versions."),
         .menu = Menu::File,
         .section = 20,
         .icon = "reset",
         .opensDialog = true},
        [this] { chooseVersion(); }, [this] { return !workbench_.document().path().isEmpty(); });
    connect(&workbench, &Workbench::documentAdded, this, &DiskChanges::watchOpenFiles);
    connect(&workbench, &Workbench::documentSwitched, this, &DiskChanges::watchOpenFiles);
    connect(&workbench, &Workbench::documentAboutToSave, this, [this](const Document&, const QString& path) {
        versions_.remember(path);
        ++pending_[path].number;
    });
    connect(&workbench, &Workbench::documentSaved, this, [this](const Document& document) {
        watchOpenFiles();
        watch_.accept(document.path());
    });
    connect(&watch_, &FileWatch::changed, this, &DiskChanges::readAgain);
}

void DiskChanges::watchOpenFiles() {
    QStringList paths;
    for (const Document* document : workbench_.documents())
        paths << document->path();
    paths.removeAll(QString());
    watch_.setFiles(paths);
}

void DiskChanges::readAgain(const QString& path) {
    if (files_.isSaving(path))
        return;
    reader_.enqueue([this, path, number = ++pending_[path].number](const Job::Link& link) {
        link.post([this, path, number, loaded = loadStoredLevel(path)] {
            for (Document* document : workbench_.documents())
                if (document->path() == path && number == pending_[path].number)
                    follow(*document, loaded);
        });
    });
}

void DiskChanges::follow(Document& document, const Result<LoadedLevel>& loaded) {
    // A question about an earlier change no longer stands.
    if (QMessageBox* question = pending_[document.path()].question)
        question->reject();
    if (!loaded) {
        sayUnreadable(document, loaded.problem());
        document.markModified();
    } else if (!document.inGesture() && (!document.isModified() || document.level() == loaded->level)) {
        reload(document, loaded->level);
    } else {
        askToReload(document, loaded->level);
    }
}

void DiskChanges::askToReload(Document& document, const Level& level) {
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("File Changed"),
                        tr("Another program has changed %1, and you have unsaved changes to it.").arg(document.title()),
                        QMessageBox::Yes | QMessageBox::No, workbench_.window());
    question->setTextFormat(Qt::PlainText);
    question->button(QMessageBox::Yes)->setText(tr("Reload"));
    question->button(QMessageBox::No)->setText(tr("Keep Mine"));
    question->setDefaultButton(QMessageBox::No);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, &document, [this, &document, level](int answer) {
        if (answer == QMessageBox::Yes)
            reload(document, level);
        else
            document.markModified();
    });
    pending_[document.path()].question = question;
    question->open();
}

void DiskChanges::reload(Document& document, const Level& level) {
    if (!(document.base() == level))
        document.replace(tr("Reload"), editBetween(document.base(), level));
    document.markSaved(QString(document.path()));
}

void DiskChanges::sayUnreadable(const Document& document, const Problem& problem) {
    workbench_.showBanner(Severity::Warning, tr("%1 stays as it is here, since its file cannot be loaded: %2")
                                                 .arg(document.title(), wordsWithPlace(problem, document.path())));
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
    const std::optional<Result<LoadedLevel>> loaded =
        LevelReading(files.at(list->currentRow()).filePath()).take(workbench_.window());
    if (!loaded)
        return;
    if (!*loaded)
        return sayUnreadable(document, loaded->problem());
    document.replace(tr("Revert"), editBetween(document.base(), (*loaded)->level));
    if (list->currentRow() == 0)
        document.markSaved(QString(document.path()));
}

} // namespace jw::inline window
