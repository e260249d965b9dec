#pragma once

#include "app/window/level_reading.h"
#include "editor/document/fwd.h"
#include "editor/document/saved_versions.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/file_watch.h"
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
    Document* openAs(const QString& path) const;
    void follow(Document& document, const std::optional<LevelOnDisk>& other);
    void askToReload(Document& document, const LevelOnDisk& file);
    void reload(Document& document, const QString& label, const LevelOnDisk& file);
    void chooseVersion();
    /// An empty text ends it.
    void setTrouble(Document& document, const QString& text);
    static QString unreadableWords(const Document& document, const Problem& problem);

    /// What stands between a document and its file.
    struct Pending {
        QString trouble; ///< The banner, while the file cannot be loaded.
        QPointer<QMessageBox> question;
    };

    Workbench& workbench_;
    const DocumentFiles& files_;
    SavedVersions versions_;
    FileWatch watch_;
    std::map<const Document*, Pending> pending_;
    Job reader_;
};

} // namespace jw::inline window
