#include "editor/panels/importing/import_feature.h"

#include "editor/document/document.h"
#include "editor/document/importing/import_link.h"
#include "editor/document/importing/project_import.h"
#include "editor/document/problem_tracker.h"
#include "editor/panels/importing/import_dialog.h"
#include "editor/workbench/background_work.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace jw::inline panels {
namespace {

class ImportAgain {
    Q_DECLARE_TR_FUNCTIONS(ImportAgain)

public:
    explicit ImportAgain(Workbench& workbench) : workbench_(workbench), link_(ImportLink::of(workbench.document())) {}

    bool isPossible() const { return link_.hasRecord() || projectWasImported(); }

    void run() {
        Result<ImportRecord> last = link_.hasRecord() ? link_.record() : ImportRecord();
        const bool whole = last && last->source.isEmpty();
        if (whole && !projectWasImported())
            return tellFailure(workbench_.window(), tr("Nothing was imported."),
                               tr("This level is a room of an imported project. Open that project first."));
        if (whole)
            last = readImportRecord(toQt(workbench_.project().file()->path));
        if (!last)
            return refuse(last.problem(), {});
        const std::optional<LoadedLevel> fresh = load(*last, whole);
        if (!fresh)
            return;
        if (!whole) {
            const Result<MergeReport> report = link_.importAgain(*recordOfImport(*fresh));
            return report ? tell(*report, 0, *fresh) : refuse(report.problem(), {});
        }
        const Result<ProjectMergeReport> report = importProjectAgain(workbench_.project(), *last, *fresh);
        if (!report)
            return refuse(report.problem(), {});
        tell(report->levels, report->newRooms, *fresh);
        // The step is the project's, and so is Undo while its panel has the focus.
        workbench_.showDock("project");
        if (auto* panel = workbench_.window()->findChild<QWidget*>("project"))
            panel->setFocus();
        // Just after a dialog the window is not active yet, and nobody is told of that focus.
        workbench_.project().setTakesUndo(true);
    }

private:
    bool projectWasImported() const {
        const ProjectFile* project = workbench_.project().file();
        return project && QFileInfo::exists(importRecordPath(toQt(project->path)));
    }

    void refuse(const Problem& why, const QString& file) const {
        tellFailure(workbench_.window(), tr("Nothing was imported."), wordsWithPlace(why, file));
    }

    std::optional<LoadedLevel> load(const ImportRecord& last, bool whole) const {
        QString path = last.source;
        if (!QFileInfo::exists(path))
            path =
                QFileDialog::getOpenFileName(workbench_.window(), tr("Where Is “%1”?").arg(QFileInfo(path).fileName()),
                                             workbench_.document().folder());
        if (path.isEmpty())
            return std::nullopt;
        const auto result = std::make_shared<std::optional<Result<LoadedLevel>>>();
        const BackgroundWork reading(
            [result, path, options = last.options](const Cancelled&) { *result = loadStoredLevel(path, options); });
        if (!reading.await(workbench_.window(), tr("Importing “%1”…").arg(QFileInfo(path).fileName())))
            return std::nullopt;
        Result<LoadedLevel>& loaded = **result;
        if (loaded && (loaded->game.has_value() != whole || !recordOfImport(*loaded)))
            loaded =
                Problem{.code = "wrong-file", .message = {JW_TEXT("this is not the kind of file that was imported")}};
        if (loaded)
            return std::move(*loaded);
        refuse(loaded.problem(), path);
        return std::nullopt;
    }

    void tell(const MergeReport& report, int newRooms, const LoadedLevel& fresh) const {
        const auto cells = static_cast<int>(std::min<std::int64_t>(report.cells, std::numeric_limits<int>::max()));
        QStringList deeds;
        for (const auto& [count, words] : {std::pair{newRooms, tr("%n room(s) added", nullptr, newRooms)},
                                           {report.added, tr("%n object(s) added", nullptr, report.added)},
                                           {report.changed, tr("%n object(s) changed", nullptr, report.changed)},
                                           {report.removed, tr("%n object(s) removed", nullptr, report.removed)},
                                           {cells, tr("%n cell(s) painted", nullptr, cells)}})
            if (count > 0)
                deeds << words;
        const QString text = tr("Imported “%1” again: %2.")
                                 .arg(QFileInfo(fresh.inputs.value(0)).fileName(),
                                      deeds.isEmpty() ? tr("no object has changed") : deeds.join(", "));
        workbench_.showHint(text);
        Problems notes = report.kept;
        // Their handles are those of the import's own level.
        for (const Problem& note : fresh.notes)
            notes.emplace_back(note).handle = Handle::None;
        ProblemTracker::of(workbench_.document()).report("import", std::move(notes));
        if (report.kept.empty())
            return;
        workbench_.showBanner(Severity::Warning, text + ' ' +
                                                     tr("%n change(s) gave way to yours: see the Problems panel.",
                                                        nullptr, static_cast<int>(report.kept.size())));
        workbench_.showDock("problems");
    }

    Workbench& workbench_;
    ImportLink& link_;
};

bool askHowToImport(Workbench& workbench, std::string_view format, const QString& path, ImportOptions& options) {
    // Our own export leaves nothing to choose.
    if (const Result<QByteArray> text = readTextFile(path); !text || text->contains("\"jumpwright-objects\""))
        return true;
    ImportDialog dialog({path, format}, workbench.window());
    const bool accepted = dialog.exec() == QDialog::Accepted;
    options = dialog.options();
    return accepted;
}

} // namespace

void addImporting(Workbench& workbench) {
    for (const std::string_view format : {"tmx", "tiled-json", "tiled-world", "ldtk"})
        workbench.setImportPrompt(format, [&workbench, format](const QString& path, ImportOptions& options) {
            return askHowToImport(workbench, format, path, options);
        });
    workbench.actions().add(
        {.id = "file.importAgain",
         .text = ImportAgain::tr("&Import Again"),
         .tooltip = ImportAgain::tr("Takes the changes made in Tiled or LDtk, and keeps those made here."),
         .menu = Menu::File,
         .section = 30,
         .opensDialog = true},
        [&workbench] { ImportAgain(workbench).run(); }, [&workbench] { return ImportAgain(workbench).isPossible(); });
    QObject::connect(&workbench, &Workbench::documentAboutToSave, &workbench,
                     [](Document& document, const QString& path) { ImportLink::of(document).aboutToSave(path); });
    QObject::connect(&workbench, &Workbench::documentSaved, &workbench, [&workbench](Document& document) {
        if (const Failure failure = ImportLink::of(document).saved())
            workbench.showBanner(Severity::Warning,
                                 ImportAgain::tr("The level is saved, but not the record that Import Again needs: %1")
                                     .arg(wordsWithPlace(*failure)));
    });
}

} // namespace jw::inline panels
