#pragma once

#include "editor/document/file_watch.h"
#include "editor/document/saved_versions.h"

namespace jw {

class Document;
class Workbench;

/// Reloads a level whose file another program changes, keeps its saved versions, and has File > Revert.
/// A reload or a revert is an undo step, so neither loses anything.
class DiskChanges : public QObject {
    Q_OBJECT

public:
    explicit DiskChanges(Workbench& workbench);

private:
    void watchOpenFiles();
    void onChanged(const QString& path);
    void chooseVersion();
    /// False if the file cannot be read, which it then says.
    bool becomeFile(Document& document, const QString& file, const QString& label);

    Workbench& workbench_;
    SavedVersions versions_;
    FileWatch watch_;
};

} // namespace jw
