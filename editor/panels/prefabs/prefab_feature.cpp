#include "editor/panels/prefabs/prefab_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/linked_files.h"
#include "editor/document/prefab_making.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/level_files.h"
#include "editor/panels/prefabs/prefab_library.h"
#include "editor/workbench/art_offer.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/objects/extent.h"
#include "game/project/instances.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMimeData>
#include <QStandardPaths>
#include <QToolBar>

#include <algorithm>

namespace jw::inline panels {
namespace {

QString personalPrefabFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/prefabs";
}

Vec2 onHalfMetres(Vec2 point) { return {std::round(point.x * 2) / 2, std::round(point.y * 2) / 2}; }

} // namespace

PrefabFeature::PrefabFeature(Workbench& workbench, Canvas& canvas)
    : QObject(&workbench), workbench_(workbench), library_(new PrefabLibrary) {
    addActions();
    addPanel(canvas);
    canvas.addDropHandler({[](const QMimeData& dropped) { return dropped.hasFormat(PrefabLibrary::mimeType); },
                           [this](const QMimeData& dropped, Vec2 at) {
                               place(QString::fromUtf8(dropped.data(PrefabLibrary::mimeType)), at);
                           }});
    connect(&workbench, &Workbench::documentAdded, this, &PrefabFeature::watch);
    connect(&workbench, &Workbench::documentSwitched, this, &PrefabFeature::listFolders);
    connect(&workbench, &Workbench::documentSaved, this, &PrefabFeature::listFolders);
    listFolders();
}

void PrefabFeature::addActions() {
    Actions& actions = workbench_.actions();
    const auto hasInstances = [this] { return !selectedInstances().empty(); };
    const auto spec = [](const char* id, const QString& text, const QString& tooltip) {
        return ActionSpec{.id = id,
                          .text = text,
                          .tooltip = tooltip,
                          .menu = Menu::Object,
                          .section = 70,
                          .submenu = tr("Prefab"),
                          .inContextMenu = true};
    };
    ActionSpec save = spec("prefab.save", tr("Save as Prefab…"),
                           tr("Saves the selection with its joints as a prefab, and makes it an instance of that."));
    save.icon = "save";
    save.opensDialog = true;
    actions.add(
        save, [this] { saveSelection(); }, [this] { return !workbench_.document().selection().empty(); });
    ActionSpec open = spec("prefab.open", tr("Edit Prefab"),
                           tr("Opens the instance's prefab in a tab. Its instances follow when you save it."));
    open.opensDialog = true;
    actions.add(
        open, [this] { editPrefab(); }, hasInstances);
    actions.add(
        spec("prefab.revert", tr("Revert to Prefab"), tr("Forgets the instance's own changes.")),
        [this] { report(LinkedFiles::of(workbench_.document()).revert(selectedInstances())); }, hasInstances);
    actions.add(
        spec("prefab.detach", tr("Detach from Prefab"),
             tr("Makes the instance a plain group, which no longer follows the prefab.")),
        [this] { LinkedFiles::of(workbench_.document()).detach(selectedInstances()); }, hasInstances);
}

void PrefabFeature::addPanel(Canvas& canvas) {
    const auto placeChosen = [this, &canvas] {
        if (!library_->currentPath().isEmpty())
            place(library_->currentPath(), onHalfMetres(canvas.view().centre));
    };
    connect(library_, &QListWidget::itemActivated, this, placeChosen);
    QAction* add = workbench_.actions().add(
        {.id = "prefab.place",
         .text = tr("Place Prefab"),
         .tooltip = tr("Puts the prefab that is chosen in the library in the middle of the view."),
         .menu = Menu::Object,
         .section = 70,
         .submenu = tr("Prefab"),
         .icon = "plus"},
        [this, placeChosen] {
            // With the library out of sight, nothing has been chosen yet.
            if (library_->isVisible())
                placeChosen();
            else
                workbench_.showDock("prefabs");
        });
    auto* bar = new QToolBar;
    bar->setAccessibleName(tr("Prefab actions"));
    bar->setIconSize({16, 16});
    bar->addActions({add, workbench_.actions().find("prefab.save")});
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(library_);
    layout->addWidget(bar);
    workbench_.addDock("prefabs", tr("Prefabs"), panel, Qt::LeftDockWidgetArea, false);
}

void PrefabFeature::watch(Document& document) {
    LinkedFiles::of(document);
    ProblemTracker::of(document).offerFix("missing-prefab", [this](const Problem& problem) {
        return Fix{JW_TEXT("Locate…"), [this, handle = problem.handle](EditBuilder& edit) { locate(edit, handle); }};
    });
}

QString PrefabFeature::ownFolder() const {
    const Document& document = workbench_.document();
    return document.path().isEmpty() ? personalPrefabFolder() : document.folder() + "/prefabs";
}

void PrefabFeature::listFolders() { library_->setFolders({ownFolder(), personalPrefabFolder(), dataPath("prefabs")}); }

Handles PrefabFeature::selectedInstances() const {
    const Level& level = workbench_.document().level();
    Handles instances;
    if (level.firstOfKind(Kind::Instance) == Handle::None)
        return instances;
    for (const Handle handle : workbench_.document().selection()) {
        if (level[handle].kind() == Kind::Instance)
            instances.push_back(handle);
        else if (!level[handle].extras->source.empty())
            instances.push_back(instanceOf(level, handle));
    }
    std::erase(instances, Handle::None);
    std::ranges::sort(instances);
    instances.erase(std::unique(instances.begin(), instances.end()), instances.end());
    return instances;
}

QString PrefabFeature::askForFile(const QString& title, const QString& name) const {
    const QString folder = ownFolder();
    const bool made = !QDir(folder).exists() && QDir().mkpath(folder);
    QFileDialog dialog(workbench_.window(), title, folder, tr("Prefabs (*.jwl)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("jwl");
    dialog.selectFile(name);
    const QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
    if (made && !path.startsWith(folder + '/'))
        QDir().rmdir(folder);
    return path;
}

void PrefabFeature::saveSelection() {
    const QString path = askForFile(tr("Save as Prefab"), {});
    if (path.isEmpty())
        return;
    Document& document = workbench_.document();
    const Level& level = document.level();
    Bounds bounds;
    for (const Handle handle : withDescendants(level, document.selection()))
        bounds.add(objectBounds(level, level[handle]));
    const Vec2 origin = bounds.empty() ? Vec2{} : onHalfMetres({bounds.centre().x, bounds.min.y});
    const Level prefab = prefabFrom(level, document.selection(), origin);
    if (const Failure failure = writePrefab(prefab, document.folder(), path, document.path()))
        return report(failure, path);
    if (const std::optional<Handles> originals = originalsOf(prefab, level))
        report(LinkedFiles::of(document).place(path, origin, *originals), path);
    else
        workbench_.showBanner(Severity::Warning, tr("The prefab is saved. The selection is not made an instance of it, "
                                                    "because it is linked to objects outside it."));
    listFolders();
}

void PrefabFeature::editPrefab() {
    Document& document = workbench_.document();
    const std::string link = document.level()[selectedInstances().front()].as<Instance>()->prefab;
    const QString path = resolvePath(document.folder(), link);
    if (!isShipped(path))
        return workbench_.open(path);
    // The starter library stays as it is: the level's instances go over to a copy.
    const QString copy = askForFile(tr("Save Your Own Copy of the Prefab"), QFileInfo(path).fileName());
    if (copy.isEmpty())
        return;
    const Result<LoadedLevel> loaded = loadStoredLevel(path);
    if (const Failure failure =
            loaded ? writePrefab(loaded->level, loaded->folder, copy, document.path()) : Failure(loaded.problem()))
        return report(failure, copy);
    document.edit(tr("Use Own Copy of Prefab"),
                  [&](EditBuilder& edit) { relinkInstances(edit, link, storedPath(document.folder(), copy)); });
    workbench_.open(copy);
}

void PrefabFeature::place(const QString& path, Vec2 at) {
    const std::optional<QString> used = offerToCopyPrefab(workbench_.window(), workbench_.document(), path);
    if (!used)
        return;
    report(LinkedFiles::of(workbench_.document()).place(*used, at), *used);
    if (*used != path)
        listFolders();
}

void PrefabFeature::locate(EditBuilder& edit, Handle instance) {
    const Object* object = edit.peek(instance);
    if (!object || !object->as<Instance>())
        return;
    const std::string lost = object->as<Instance>()->prefab;
    const QString folder = workbench_.document().folder();
    const QString path = QFileDialog::getOpenFileName(
        workbench_.window(), tr("Locate %1").arg(QFileInfo(toQt(lost)).fileName()), folder, tr("Prefabs (*.jwl)"));
    if (const auto used =
            path.isEmpty() ? std::nullopt : offerToCopyPrefab(workbench_.window(), workbench_.document(), path))
        relinkInstances(edit, lost, storedPath(folder, *used));
}

void PrefabFeature::report(const Failure& failure, const QString& path) {
    if (failure)
        workbench_.showBanner(Severity::Error, tr("The prefab cannot be used. %1").arg(wordsWithPlace(*failure, path)));
}

} // namespace jw::inline panels
