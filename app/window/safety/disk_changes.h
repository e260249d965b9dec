#pragma once

#include "editor/document/file_watch.h"
#include "editor/document/fwd.h"
#include "editor/document/saved_versions.h"
#include "editor/formats/level_files.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/job.h"

#include <QPointer>

#include <map>

class QMessageBox;

namespace jw::inline window {

class DocumentFiles;

/// Reloads a level whose file another program changes, keeps its saved versions, and has File > Revert.
/// A reload or a revert is an undo step, so neither loses anything.
class DiskChanges : public QObject {
    Q_OBJECT

public:
    DiskChanges(Workbench& workbench, const DocumentFiles& files);

private:
    void watchOpenFiles();
    void readAgain(const QString& path);
    void follow(Document& document, const Result<LoadedLevel>& loaded);
    void askToReload(Document& document, const Level& level);

    void reload(Document& document, const Level& level);
    void chooseVersion();
    void sayUnreadable(const Document& document, const Problem& problem);

    /// What is under way for a file that has changed.
    struct Pending {
        int number = 0; ///< Of the last change or save. A reading begun before that is out of date.
        QPointer<QMessageBox> question;
    };

    Workbench& workbench_;
    const DocumentFiles& files_;
    SavedVersions versions_;
    FileWatch watch_;
    std::map<QString, Pending> pending_;
    Job reader_;
};

} // namespace jw::inline window
