#include "app/window/safety/autosave.h"

#include "app/window/document_files.h"
#include "app/window/safety/questions.h"
#include "editor/document/document.h"
#include "editor/document/linked_files.h"
#include "editor/document/linked_types.h"
#include "editor/workbench/workbench.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <utility>

namespace jw::inline window {

Autosave::Autosave(Workbench& workbench, DocumentFiles& files)
    : QObject(&workbench), workbench_(workbench), files_(files),
      store_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery") {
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
    connect(&store_, &RecoveryStore::lost, this, [this] {
        for (Document* document : workbench_.documents())
            pending_.insert(document);
        writePending();
    });
    QTimer::singleShot(0, this, [this] { offer(store_.claimAbandoned()); });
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
    for (Document* document : std::exchange(pending_, {})) {
        if (document->isModified())
            store_.keep(keys_[document], {document->base(), document->path(), document->folder(), document->title(),
                                          document->fileVersion(), LinkedTypes::of(*document).ancestors()});
        else
            store_.drop(keys_[document]);
    }
}

void Autosave::offer(RecoveryStore::Found found) {
    if (!found.damaged.empty())
        workbench_.showBanner(Severity::Warning,
                              tr("Some recovery data is damaged. It is kept as %1").arg(found.damaged.join(", ")));
    if (found.levels.empty())
        return finishOffer(true);
    QStringList titles;
    bool anyChanged = false;
    for (const Unsaved& unsaved : found.levels) {
        const bool changed = unsaved.fileHasChanged();
        titles << (changed ? tr("%1 (its file has changed since)").arg(unsaved.title) : unsaved.title);
        anyChanged = anyChanged || changed;
    }
    QString text =
        tr("Jumpwright did not close in order. These levels had unsaved changes:") + "\n\n" + titles.join('\n');
    if (anyChanged)
        text += "\n\n" + tr("A file that has changed stays as it is. Your work opens beside it, as an untitled level.");
    QMessageBox* question = makeQuestion(workbench_.window(), tr("Recover Unsaved Work"), text,
                                         {{QMessageBox::Open, tr("Recover")},
                                          {QMessageBox::Discard, tr("Discard")},
                                          {QMessageBox::Cancel, tr("Ask Next Time")}});
    connect(question, &QDialog::finished, this, [this, levels = std::move(found.levels)](int answer) {
        if (answer == QMessageBox::Open) {
            for (const Unsaved& unsaved : levels)
                recover(unsaved);
            writePending();
        }
        finishOffer(answer == QMessageBox::Open || answer == QMessageBox::Discard);
    });
    question->open();
}

void Autosave::finishOffer(bool discard) {
    if (discard)
        store_.discardClaimed();
    else
        store_.releaseClaimed();
    if (store_.hasDoubts())
        QTimer::singleShot(RecoveryLock::silence, this, [this] { offer(store_.claimSilent()); });
}

void Autosave::recover(const Unsaved& unsaved) {
    const bool changed = unsaved.fileHasChanged();
    if (changed)
        files_.open(unsaved.path);
    // Two tabs on one file would overwrite each other.
    Document* open = files_.documentIn(unsaved.path);
    if (open && !changed && !open->hasOwnChanges() && open->folder() == unsaved.folder) {
        LinkedTypes::of(*open).replaceLevel(tr("Recover"), unsaved.level, unsaved.typeAncestors);
        LinkedFiles::of(*open).update();
        workbench_.showDocument(*open);
        return;
    }
    const bool apart = open || changed;
    auto document = std::make_unique<Document>(unsaved.level, apart ? QString() : unsaved.path, unsaved.folder);
    document->setUntitledName(apart ? tr("%1 (recovered)").arg(QFileInfo(unsaved.title).completeBaseName())
                                    : unsaved.title);
    document->setFileVersion(unsaved.fileVersion);
    document->markModified();
    LinkedTypes::of(*document).countChangesFrom(unsaved.typeAncestors);
    workbench_.adopt(std::move(document));
}

} // namespace jw::inline window
