#include "editor/document/importing/import_link.h"

#include "editor/document/document.h"
#include "editor/formats/again/matching.h"
#include "game/hosts/qt/read_file.h"

#include <QFile>

namespace jw::inline document {

ImportLink& ImportLink::of(Document& document) {
    auto* link = document.findChild<ImportLink*>({}, Qt::FindDirectChildrenOnly);
    return link ? *link : *new ImportLink(document);
}

ImportLink::ImportLink(Document& document) : QObject(&document), document_(document) {
    connect(&document, &Document::stepMade, this,
            [this] { records_.erase(records_.lower_bound(document_.stepsDone()), records_.end()); });
}

void ImportLink::begin(ImportRecord record) { records_ = {{0, std::move(record)}}; }

bool ImportLink::hasRecord() const {
    return !records_.empty() || (!document_.path().isEmpty() && QFile::exists(importRecordPath(document_.path())));
}

Result<ImportRecord> ImportLink::record() const {
    if (records_.empty())
        return readImportRecord(document_.path());
    return std::prev(records_.upper_bound(document_.stepsDone()))->second;
}

Result<MergeReport> ImportLink::importAgain(ImportRecord fresh) {
    const Result<ImportRecord> last = record();
    if (!last)
        return last.problem();
    records_.try_emplace(0, *last);
    MergeReport report;
    document_.edit(tr("Import Again"), [&](EditBuilder& edit) {
        fresh.level = withLastingIds(fresh.level, last->level, edit.level());
        ImportPaths paths{folderOfFile(fresh.source), document_.folder()};
        paths.learnCopies(last->level, edit.level());
        report = mergeLevel(edit, paths.relinked(last->level), paths.relinked(fresh.level));
    });
    records_.insert_or_assign(document_.stepsDone(), std::move(fresh));
    written_.reset();
    return report;
}

void ImportLink::aboutToSave(const QString& path) {
    changesFile_ = !isSameFile(path, document_.path());
    if (!changesFile_ || !records_.empty() || !hasRecord())
        return;
    // A copy of a room is no room of the imported project.
    if (Result<ImportRecord> last = record(); last && !last->source.isEmpty())
        begin(std::move(*last));
}

Failure ImportLink::saved() {
    const QString& path = document_.path();
    if (records_.empty()) {
        // It is that of the level which this one has replaced.
        if (changesFile_ && hasRecord() && record())
            QFile::remove(importRecordPath(path));
        return {};
    }
    const auto& [step, current] = *std::prev(records_.upper_bound(document_.stepsDone()));
    if (written_ == step && !changesFile_)
        return {};
    const Result<OutputFile> file = importRecordFile(current, path);
    WriteGate gate;
    if (readImportRecord(path))
        gate.vouchFor(importRecordPath(path));
    Failure failure = file ? gate.place(folderOfFile(path), {*file}) : file.problem();
    written_ = failure ? std::nullopt : std::optional(step);
    return failure;
}

} // namespace jw::inline document
