#include "editor/panels/sheets/sheet_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/project/project_link.h"
#include "editor/formats/level_files.h"
#include "editor/formats/level_format.h"
#include "editor/operations/copies.h"
#include "editor/panels/project/sharing_actions.h"
#include "editor/panels/sheets/sheet_dialog.h"
#include "editor/panels/sheets/sheet_problems.h"
#include "editor/panels/sprites/sprite_dialogs.h"
#include "editor/sheets/dressing.h"
#include "editor/sheets/learning.h"
#include "editor/workbench/art_offer.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/project/sharing.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMimeData>

namespace jw::inline panels {
namespace {

QString soleDroppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

bool looksLikeSheet(const QString& path) {
    const Result<QImage> image = loadImage(path);
    return image && guessSheet(pixelsOfSheet(*image)).isSheet;
}

QString materialFileFilter() { return SheetFeature::tr("Materials and levels") + " (*.jwl)"; }

} // namespace

SheetFeature::SheetFeature(Workbench& workbench, Canvas& canvas) : QObject(&workbench), workbench_(workbench) {
    addActions();
    addSheetProblems(workbench);
    canvas.addDropHandler({[&canvas](const QMimeData& data) {
                               return canvas.toolId() == "tool.paint" && looksLikeSheet(soleDroppedFile(data));
                           },
                           [this](const QMimeData& data, Vec2) { takeDropped(soleDroppedFile(data)); }});
    // By then every feature has made its panel.
    connect(
        &workbench, &Workbench::documentAdded, this,
        [this] {
            for (QWidget* panel : workbench_.window()->findChildren<QWidget*>("paint")) {
                panel->setAcceptDrops(true);
                panel->installEventFilter(this);
            }
        },
        Qt::SingleShotConnection);
}

bool SheetFeature::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = soleDroppedFile(*drop->mimeData());
    if (path.isEmpty() || !loadImage(path))
        return false;
    drop->acceptProposedAction();
    if (event->type() == QEvent::Drop)
        takeDropped(path);
    return true;
}

void SheetFeature::addActions() {
    const auto add = [this](const char* id, const QString& text, const QString& tooltip, const char* icon,
                            void (SheetFeature::*run)(), std::function<bool()> enabled = {}) {
        workbench_.actions().add(
            {.id = id,
             .text = text,
             .tooltip = tooltip,
             .menu = Menu::Object,
             .section = 70,
             .submenu = tr("Materials"),
             .icon = icon,
             .opensDialog = true},
            [this, run] { (this->*run)(); }, std::move(enabled));
    };
    add("paint.addSheet", tr("Add Sheet…"), tr("Makes a material, or plain tiles, of an image of tiles."), "kind-tiles",
        &SheetFeature::addSheet);
    add("paint.editArt", tr("Edit Art…"), tr("Corrects which tiles of its sheet the selected material shows."),
        "tool-shapes", &SheetFeature::editArt, [this] { return sheetToEdit() != nullptr; });
    add("paint.learn", tr("Learn from Example"), tr("Gives a material the rules that a layer of tiles shows."),
        "kind-material", &SheetFeature::learn);
    add("paint.saveMaterials", tr("Save Materials…"),
        tr("Writes the selected materials, or all, with their rules to a file for other levels."), "save",
        &SheetFeature::saveMaterials,
        [this] { return workbench_.document().level().firstOfKind(Kind::Material) != Handle::None; });
    add("paint.loadMaterials", tr("Load Materials…"), tr("Adds the materials of a file or of another level."), "open",
        &SheetFeature::loadMaterials);
}

Handles SheetFeature::selected(Kind kind) const {
    Handles handles = workbench_.document().selection();
    std::erase_if(handles, [&](Handle handle) { return workbench_.document().level()[handle].kind() != kind; });
    return handles;
}

Handle SheetFeature::materialToDress() const {
    const Handles materials = selected(Kind::Material);
    return materials.size() == 1 && workbench_.document().level()[materials.front()].as<Material>()->rules.empty()
               ? materials.front()
               : Handle::None;
}

void SheetFeature::takeDropped(const QString& path) {
    dropped_ = path;
    workbench_.actions().find("paint.addSheet")->trigger();
    dropped_.clear();
}

void SheetFeature::addSheet() {
    Document& document = workbench_.document();
    QWidget* window = workbench_.window();
    const QString path = dropped_.isEmpty() ? askForImage(window, tr("Add Sheet"), document.folder()) : dropped_;
    if (path.isEmpty())
        return;
    const Result<QImage> image = loadImage(path);
    if (!image)
        return workbench_.showBanner(Severity::Error, wordsWithPlace(image.problem()));
    SheetDialog dialog(window, workbench_.images(), path, *image, document.level(), materialToDress());
    if (ProjectLink::of(document).project())
        dialog.offerSharing(true);
    const auto used = dialog.exec() == QDialog::Accepted ? offerToCopyArt(window, document, {path}) : std::nullopt;
    if (used)
        takeSheet(dialog, tr("Add sheet"), storedPath(document.folder(), used->front()));
}

const Tileset* SheetFeature::sheetToEdit() const {
    const Level& level = workbench_.document().level();
    const Handles& selection = workbench_.document().selection();
    const Material* material = selection.size() == 1 ? level[selection.front()].as<Material>() : nullptr;
    const Object* named = material ? level.find(material->tileset) : nullptr;
    const Tileset* tileset = named ? named->as<Tileset>() : nullptr;
    return tileset && !tileset->image.empty() && tileset->columns > 0 ? tileset : nullptr;
}

void SheetFeature::editArt() {
    Document& document = workbench_.document();
    const Level level = document.level();
    const Handle handle = document.selection().front();
    const Tileset tileset = *sheetToEdit();
    const QString path = resolvePath(document.folder(), tileset.image);
    const Result<QImage> image = loadImage(path);
    if (!image)
        return workbench_.showBanner(Severity::Error, wordsWithPlace(image.problem()));
    SheetDialog dialog(workbench_.window(), workbench_.images(), path, *image, level, handle);
    dialog.resume(tileset, *level[handle].as<Material>());
    if (ProjectLink::of(document).project())
        dialog.offerSharing(isInherited(level, handle));
    if (dialog.exec() == QDialog::Accepted)
        takeSheet(dialog, tr("Edit art"), tileset.image);
}

void SheetFeature::takeSheet(const SheetDialog& dialog, const QString& label, const std::string& stored) {
    Document& document = workbench_.document();
    Tileset tileset = dialog.tileset();
    const std::string stem = QFileInfo(toQt(std::exchange(tileset.image, stored))).completeBaseName().toStdString();
    // The file may have been read again while the dialog was open.
    const Handle dressed = dialog.dressed();
    const bool stillThere = document.level().contains(dressed) && document.level()[dressed].as<Material>();
    Handle made = Handle::None;
    document.edit(label, [&](EditBuilder& edit) {
        made =
            addTileset(edit, tileset, stem, stillThere ? edit.level()[dressed].as<Material>()->tileset : std::string());
        if (std::optional<Material> art = dialog.art()) {
            art->tileset = edit.peek(made)->id;
            made = dressMaterial(edit, stillThere ? dressed : Handle::None, *art, stem);
        }
    });
    document.select({made});
    if (dialog.shares())
        shareOrSayWhyNot(workbench_, {made});
}

Handle SheetFeature::askForExample() const {
    const Document& document = workbench_.document();
    const Level& level = document.level();
    const auto examplesAmong = [&](Handles handles) {
        std::erase_if(handles, [&](Handle handle) { return !isExample(level[handle]); });
        return handles;
    };
    Handles examples = examplesAmong(document.selection());
    if (examples.empty())
        examples = examplesAmong({level.handles().begin(), level.handles().end()});
    if (examples.empty())
        workbench_.showBanner(Severity::Warning,
                              tr("There is no example yet. Place some tiles by hand, or import a map."));
    if (examples.size() < 2)
        return examples.empty() ? Handle::None : examples.front();
    QStringList names;
    for (const Handle handle : examples)
        names << QString("%1. %2").arg(names.size() + 1).arg(toQt(displayName(level[handle])));
    bool chosen = false;
    const QString name = QInputDialog::getItem(workbench_.window(), tr("Learn from Example"),
                                               tr("The layer to learn from:"), names, 0, false, &chosen);
    return chosen ? examples[static_cast<std::size_t>(names.indexOf(name))] : Handle::None;
}

void SheetFeature::learn() {
    Document& document = workbench_.document();
    const Level& level = document.level();
    const Handle example = askForExample();
    if (!level.contains(example) || !isExample(level[example]))
        return;
    Handles taught;
    int rules = 0;
    document.edit(tr("Learn from example"), [&](EditBuilder& edit) {
        for (const LearntArt& art : learnFromExample(level, level[example])) {
            const Handle material = art.material.empty() ? materialToDress() : level.handleOf(art.material);
            if (!art.material.empty() && (material == Handle::None || !level[material].as<Material>()))
                continue;
            taught.push_back(
                dressMaterial(edit, material, {.tileset = art.tileset, .rules = art.rules}, art.tileset + "-ground"));
            rules += static_cast<int>(art.rules.size());
        }
    });
    if (taught.empty())
        return workbench_.showBanner(Severity::Warning, tr("That layer has no tile that a rule could show."));
    document.select({taught.front()});
    workbench_.showHint(tr("Learnt %n rule(s).", nullptr, rules));
}

void SheetFeature::saveMaterials() {
    const Document& document = workbench_.document();
    QFileDialog dialog(workbench_.window(), tr("Save Materials"), document.folder(), materialFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("jwl");
    dialog.selectFile("materials.jwl");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Handles materials =
        selected(Kind::Material).empty() ? document.level().ofKind(Kind::Material) : selected(Kind::Material);
    ExportJob job{excerpt(document.level(), materials), document.folder(), dialog.selectedFiles().constFirst()};
    for (const Document* open : workbench_.documents())
        if (!open->path().isEmpty())
            job.inputs << open->path();
    if (const Failure failure = saveLevel(job))
        workbench_.showBanner(Severity::Error, wordsWithPlace(*failure));
    else
        workbench_.showHint(tr("Saved %n material(s).", nullptr, static_cast<int>(materials.size())));
}

void SheetFeature::loadMaterials() {
    Document& document = workbench_.document();
    const QString path = QFileDialog::getOpenFileName(workbench_.window(), tr("Load Materials"), document.folder(),
                                                      materialFileFilter());
    if (path.isEmpty())
        return;
    const Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded)
        return workbench_.showBanner(Severity::Error, wordsWithPlace(loaded.problem(), path));
    Level other = excerpt(loaded->level, loaded->level.ofKind(Kind::Material));
    if (other.size() == 0)
        return workbench_.showBanner(Severity::Warning, tr("“%1” has no materials.").arg(QFileInfo(path).fileName()));

    QStringList art;
    for (const Handle handle : other.handles())
        forEachFile(other[handle], [&](const std::string& file) { art << resolvePath(loaded->folder, file); });
    art.removeDuplicates();
    const std::optional<QStringList> used = offerToCopyArt(workbench_.window(), document, art);
    if (!used)
        return;
    other.apply(replacePaths(other, [&](const std::string& file) {
        const QString found = resolvePath(loaded->folder, file);
        return storedPath(document.folder(), used->value(art.indexOf(found), found));
    }));
    Handles materials;
    document.edit(tr("Load materials"), [&](EditBuilder& edit) { materials = addMaterialsOf(edit, other); });
    document.select({materials.front()});
}

} // namespace jw::inline panels
