#include "editor/panels/exports/export_feature.h"

#include "editor/document/document.h"
#include "editor/panels/exports/export_dialog.h"
#include "editor/workbench/destinations.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/level/objects/extent.h"

#include <QDir>
#include <QSettings>

namespace jw::inline panels {
namespace {

constexpr const char* lastExportFormatKey = "exports/lastFormat";

} // namespace

ExportFeature::ExportFeature(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
    workbench.actions().add(
        {.id = "file.export",
         .text = tr("Export…"),
         .tooltip = tr("Writes the level, or each level of its project, for another engine or program."),
         .menu = Menu::File,
         .section = 30,
         .icon = "export",
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
         .opensDialog = true},
        [this] { ask(); });
    workbench.actions().add({.id = "file.exportAgain",
                             .text = tr("Export Again"),
                             .tooltip = tr("Repeats this level's last export."),
                             .menu = Menu::File,
                             .section = 30,
                             .shortcuts = {Qt::CTRL | Qt::Key_E},
                             .opensDialog = true},
                            [this] { repeat(); });
    connect(&workbench, &Workbench::documentSaved, this, &ExportFeature::afterSave);
    connect(&workbench, &Workbench::documentAboutToClose, this,
            [this](const Document& document) { ofUntitled_.erase(&document); });
}

std::optional<ExportChoice> ExportFeature::lastOf(const Document& document) const {
    if (const auto found = ofUntitled_.find(&document); found != ofUntitled_.end())
        return found->second;
    const std::optional<ExportChoice> last =
        document.path().isEmpty() ? std::nullopt : recallExport(workbench_.settings(), document.path());
    return last && last->everyLevel && !isOfOpenProject(document, workbench_.project()) ? std::nullopt : last;
}

ExportChoice ExportFeature::firstChoiceFor(const Document& document) const {
    const Format* format = exportFormats().front();
    for (const Format* each : exportFormats())
        if (toQt(each->key) == workbench_.settings().value(lastExportFormatKey).toString())
            format = each;
    const QDir folder(document.path().isEmpty() ? documentsFolder() : document.folder());
    return {format, withEndingOf(*format, folder.filePath(QFileInfo(document.title()).completeBaseName()), nullptr)};
}

void ExportFeature::ask() {
    Document& document = workbench_.document();
    const std::optional<ExportChoice> last = lastOf(document);
    ExportDialog dialog(document, workbench_.project(), worker_, last ? *last : firstChoiceFor(document),
                        last.has_value(), workbench_.window());
    connect(&dialog, &ExportDialog::objectChosen, this, [&](Handle handle) {
        if (!document.level().contains(handle))
            return;
        document.select({handle});
        if (const Bounds bounds = objectBounds(document.level(), document.level()[handle]); !bounds.empty())
            emit workbench_.revealRequested(bounds);
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ExportChoice choice = dialog.choice();
    workbench_.settings().setValue(lastExportFormatKey, toQt(choice.format->key));
    if (document.path().isEmpty())
        ofUntitled_[&document] = choice;
    else
        rememberExport(workbench_.settings(), document.path(), choice);
    start(document, choice);
}

void ExportFeature::repeat() {
    if (const std::optional<ExportChoice> last = lastOf(workbench_.document()))
        start(workbench_.document(), *last);
    else
        ask();
}

void ExportFeature::afterSave(const Document& document) {
    if (const auto untitled = ofUntitled_.extract(&document))
        rememberExport(workbench_.settings(), document.path(), untitled.mapped());
    if (const std::optional<ExportChoice> last = lastOf(document); last && last->onEachSave)
        start(document, *last);
}

void ExportFeature::start(const Document& document, const ExportChoice& choice) {
    const QString place = QDir::toNativeSeparators(choice.path);
    workbench_.showHint(tr("Exporting to %1…").arg(place));
    const auto report = [this, place](const Result<Problems>& losses) {
        if (!losses) {
            workbench_.showHint({});
            workbench_.showBanner(
                Severity::Error,
                tr("The level was not exported to %1. %2").arg(place, wordsWithPlace(losses.problem())));
        } else if (losses->empty()) {
            workbench_.showHint(tr("Exported to %1.").arg(place));
        } else {
            workbench_.showHint(tr("Exported to %1, without %n thing(s) that File > Export lists.", nullptr,
                                   static_cast<int>(losses->size()))
                                    .arg(place));
        }
    };
    worker_.write(*choice.format, exportJobFor(document, workbench_.project(), choice), report);
}

} // namespace jw::inline panels
