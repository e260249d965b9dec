#include "app/window/safety/autosave.h"

#include "app/window/document_files.h"
#include "editor/document/document.h"
#include "editor/document/saved_versions.h"
#include "editor/workbench/workbench.h"

#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

#include <utility>

namespace jw::inline window {

Autosave::Autosave(Workbench& workbench, const DocumentFiles& files)
    : QObject(&workbench), workbench_(workbench), files_(files),
      store_(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery") {
    soon_.setSingleShot(true);
    soon_.setInterval(1500);
    connect(&soon_, &QTimer::timeout, this, &Autosave::writePending);
    connect(&workbench, &Workbench::documentAdded, this, &Autosave::watch);
    connect(&workbench, &Workbench::documentAboutToClose, this, [this](Document& document) {
        document.disconnect(this);
        pending_.erase(&document);
        store_.drop(keys_[&document]);
        keys_.erase(&document);
    });
    connect(&store_, &RecoveryStore::failed, this, [this](const QString& why) {
        workbench_.showBanner(Severity::Warning, tr("Recovery data cannot be kept, so save often: %1").arg(why));
    });
    QTimer::singleShot(0, this, &Autosave::offer);
}

void Autosave::watch(Document& document) {
    keys_[&document] = QString::number(++opened_);
    const auto note = [this, &document] {
        pending_.insert(&document);
        // Not restarted by further edits, so that steady work is kept too.
        if (!soon_.isActive())
            soon_.start();
    };
    connect(&document, &Document::historyChanged, this, note);
    connect(&document, &Document::fileChanged, this, note);
    connect(&document, &QObject::destroyed, this, [this, gone = &document] { pending_.erase(gone); });
    note();
}

void Autosave::writePending() {
    for (const Document* document : std::exchange(pending_, {})) {
        if (document->isModified())
            store_.keep(keys_[document], {document->base(), document->path(), document->folder(), document->title()});
        else
            store_.drop(keys_[document]);
    }
}

void Autosave::offer() {
    RecoveryStore::Found found = store_.claimAbandoned();
    if (!found.damaged.empty())
        workbench_.showBanner(Severity::Warning,
                              tr("Some recovery data is damaged. It is kept as %1").arg(found.damaged.join(", ")));
    if (found.levels.empty()) {
        store_.discardClaimed();
        return;
    }
    QStringList titles;
    for (const Unsaved& unsaved : found.levels)
        titles << unsaved.title;
    auto* question = new QMessageBox(
        QMessageBox::Question, tr("Recover Unsaved Work"),
        tr("Jumpwright did not close in order. These levels had unsaved changes:") + "\n\n" + titles.join('\n'),
        QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, workbench_.window());
    question->setTextFormat(Qt::PlainText);
    question->button(QMessageBox::Open)->setText(tr("Recover"));
    question->button(QMessageBox::Discard)->setText(tr("Discard"));
    question->button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
    question->setDefaultButton(QMessageBox::Open);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, levels = std::move(found.levels)](int answer) {
        if (answer == QMessageBox::Open)
            recover(levels);
        if (answer == QMessageBox::Open || answer == QMessageBox::Discard)
            store_.discardClaimed();
        else
            store_.releaseClaimed();
    });
    question->open();
}

void Autosave::recover(const std::vector<Unsaved>& levels) {
    for (const Unsaved& unsaved : levels) {
        // Two tabs on one file would overwrite each other.
        Document* open = files_.documentIn(unsaved.path);
        if (open && !open->isModified() && open->folder() == unsaved.folder) {
            open->replace(tr("Recover"), editBetween(open->base(), unsaved.level));
            workbench_.showDocument(*open);
            continue;
        }
        auto document = std::make_unique<Document>(unsaved.level, open ? QString() : unsaved.path, unsaved.folder);
        document->setUntitledName(unsaved.title);
        document->markModified();
        workbench_.adopt(std::move(document));
    }
    writePending();
}

} // namespace jw::inline window
