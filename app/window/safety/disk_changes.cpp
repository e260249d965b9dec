#include "app/window/safety/disk_changes.h"

#include "editor/document/document.h"
#include "editor/formats/level_files.h"
#include "editor/workbench/workbench.h"
#include "game/view/words.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace jw {

DiskChanges::DiskChanges(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench),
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
    connect(&workbench, &Workbench::documentAboutToSave, this,
            [this](const Document&, const QString& path) { versions_.remember(path); });
    connect(&workbench, &Workbench::documentSaved, this, [this](const Document& document) {
        watchOpenFiles();
        watch_.accept(document.path());
    });
    connect(&watch_, &FileWatch::changed, this, &DiskChanges::onChanged);
}

void DiskChanges::watchOpenFiles() {
    QStringList paths;
    for (const Document* document : workbench_.documents())
        paths << document->path();
    paths.removeAll(QString());
    watch_.setFiles(paths);
}

void DiskChanges::onChanged(const QString& path) {
    for (Document* document : workbench_.documents()) {
        if (document->path() != path)
            continue;
        const auto reload = [this, document] {
            if (!becomeFile(*document, document->path(), tr("Reload")))
                document->markModified();
        };
        if (!QFileInfo::exists(path) || (!document->isModified() && !document->inGesture())) {
            reload();
            continue;
        }
        auto* question = new QMessageBox(
            QMessageBox::Question, tr("File Changed"),
            tr("Another program has changed %1, and you have unsaved changes to it.").arg(document->title()),
            QMessageBox::Yes | QMessageBox::No, workbench_.window());
        question->setTextFormat(Qt::PlainText);
        question->button(QMessageBox::Yes)->setText(tr("Reload"));
        question->button(QMessageBox::No)->setText(tr("Keep Mine"));
        question->setDefaultButton(QMessageBox::No);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question, &QDialog::finished, document, [document, reload](int answer) {
            if (answer == QMessageBox::Yes)
                reload();
            else
                document->markModified();
        });
        question->open();
    }
}

bool DiskChanges::becomeFile(Document& document, const QString& file, const QString& label) {
    const Result<LoadedLevel> loaded = loadLevel(file);
    if (!loaded) {
        workbench_.showBanner(
            Severity::Warning,
            tr("%1 stays as it is here, since its file cannot be loaded: %2")
                .arg(document.title(), toQt(problemLine(loaded.problem(), file.toStdString(),
                                                        translated(loaded.problem().message).toStdString()))));
        return false;
    }
    document.replace(label, editBetween(document.base(), loaded->level));
    if (file == document.path())
        document.markSaved(file);
    return true;
}

void DiskChanges::chooseVersion() {
    Document& document = workbench_.document();
    const QFileInfoList files = QFileInfoList{QFileInfo(document.path())} + versions_.of(document.path());
    QDialog dialog(workbench_.window());
    dialog.setWindowTitle(tr("Revert"));
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Saved versions"));
    for (const QFileInfo& file : files) {
        const QString when = QLocale().toString(file.lastModified().date(), QLocale::ShortFormat) + ' ' +
                             file.lastModified().time().toString();
        list->addItem(
            (list->count() == 0 ? tr("The file as it is now, saved %1") : tr("The version saved %1")).arg(when));
    }
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Revert"));
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(new QLabel(tr("Choose a version. Undo brings your present level back.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted)
        becomeFile(document, files.at(list->currentRow()).filePath(), tr("Revert"));
}

} // namespace jw
