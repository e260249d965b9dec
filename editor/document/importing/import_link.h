#pragma once

#include "editor/document/fwd.h"
#include "editor/formats/again/import_record.h"
#include "editor/formats/again/level_merge.h"

#include <QObject>

namespace jw::inline document {

/// Ties an open level to the map that it was imported from. The record follows undo and redo, and is written when the
/// level is.
class ImportLink : public QObject {
    Q_OBJECT

public:
    static ImportLink& of(Document& document);

    /// For a level that has just been imported.
    void begin(ImportRecord record);
    /// Whether there is a record, be it only in a file. A room of an imported project has one too.
    bool hasRecord() const;
    /// The one that the level stands on at this step of its history.
    Result<ImportRecord> record() const;
    /// Takes the changes from record() to `fresh` as one step.
    Result<MergeReport> importAgain(ImportRecord fresh);

    void aboutToSave(const QString& path);
    Failure saved();

private:
    explicit ImportLink(Document& document);

    Document& document_;
    /// By the count of steps from which each holds. Empty while the file beside the level has the only one.
    std::map<std::size_t, ImportRecord> records_;
    bool changesFile_ = false;
    std::optional<std::size_t> written_; ///< Which of them that file holds.
};

} // namespace jw::inline document
