#pragma once

#include "app/window/level_reading.h"
#include "editor/formats/level_files.h"
#include "editor/workbench/workbench.h"

#include <map>

namespace jw::inline window {

/// Moves levels between files and tabs, and asks the user whatever that takes.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    explicit DocumentFiles(Workbench& workbench);

    /// Takes a reading that was begun before the window was made, for when that file is opened.
    void expect(std::unique_ptr<LevelReading> reading) { expected_ = std::move(reading); }
    void open(const QString& path);
    void openCopy(const QString& path);
    void askToOpen();
    void setImportPrompt(std::string_view formatKey, Workbench::ImportPrompt prompt);

    /// These give false if it failed or the user called it off.
    bool save(Document& document);
    bool saveAs(Document& document);
    /// Offers to save changes that would be lost.
    bool mayClose(Document& document);
    /// The open document that stands in that file, or null.
    Document* documentIn(const QString& path) const;
    /// From the first question about a save until its file is written.
    bool isSaving() const { return saving_; }

signals:
    void projectOpened();
    /// A player's attempt is to be opened, which takes no tab.
    void attemptChosen(const QString& path);

private:
    void openProject(const QString& path);
    void importGame(const LoadedLevel& loaded, const QString& path);
    void showImportNotes(Document& document, Problems notes);
    /// Nothing unless it could be loaded.
    std::optional<LevelOnDisk> load(const QString& path);
    bool askImportOptions(const QString& path, ImportOptions& options);
    void adoptUntitled(LoadedLevel loaded, const QString& path);
    bool saveTo(Document& document, const QString& path);
    bool write(Document& document, const QString& path);
    bool publishTypes(Document& document);

    QString lastFolder() const;
    void remember(const QString& path);

    Workbench& workbench_;
    std::map<std::string, Workbench::ImportPrompt> prompts_;
    std::unique_ptr<LevelReading> expected_;
    bool saving_ = false;
    QString typesBanner_;
};

} // namespace jw::inline window
