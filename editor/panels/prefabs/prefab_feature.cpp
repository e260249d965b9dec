#include "editor/panels/prefabs/prefab_feature.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/linked_files.h"
#include "editor/document/prefabs/instances.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/level_files.h"
#include "editor/panels/prefabs/prefab_library.h"
#include "editor/workbench/workbench.h"
#include "game/level/extent.h"
#include "game/level/references.h"
#include "game/view/data_folder.h"
#include "game/view/read_file.h"
#include "game/view/words.h"
#include "game/xml/level_xml.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMimeData>
#include <QStandardPaths>
#include <QToolBar>

#include <algorithm>

namespace jw {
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
        open,
        [this] {
            const Document& document = workbench_.document();
            workbench_.open(
                resolvePath(document.folder(), document.level()[selectedInstances().front()].as<Instance>()->prefab));
        },
        hasInstances);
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

void PrefabFeature::saveSelection() {
    QDir().mkpath(ownFolder());
    QFileDialog dialog(workbench_.window(), tr("Save as Prefab"), ownFolder(), tr("Prefabs (*.jwl)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("jwl");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QFileInfo file(dialog.selectedFiles().constFirst());
    Document& document = workbench_.document();
    const Level& level = document.level();
    Bounds bounds;
    for (const Handle handle : withDescendants(level, document.selection()))
        bounds.add(objectBounds(level, level[handle]));
    const Vec2 origin = bounds.empty() ? Vec2{} : onHalfMetres({bounds.centre().x, bounds.min.y});
    Level prefab = prefabFrom(level, document.selection(), origin);
    prefab.apply(rebasePaths(prefab, document.folder(), file.absolutePath()));

    PrefabFiles files;
    bool holdsItself = file == QFileInfo(document.path());
    for (const Handle handle : prefab.ofKind(Kind::Instance)) {
        const Result<Prefab>& inner =
            files.get(resolvePath(file.absolutePath(), prefab[handle].as<Instance>()->prefab));
        holdsItself = holdsItself || (inner && inner->files.contains(file.canonicalFilePath()));
    }
    Failure failure =
        holdsItself
            ? Problem{.code = "prefab-cycle",
                      .message = {JW_TEXT("the prefab \"%1\" would contain itself"), {file.fileName().toStdString()}}}
            : writeFileAtomically(file.filePath(), QByteArray::fromStdString(writeLevel(prefab)));
    // The originals make way for an instance, unless something outside is tied to them.
    Handles originals;
    bool tiedOutside = false;
    for (const Handle handle : prefab.handles()) {
        if (isSharedDefinition(prefab[handle]))
            continue;
        originals.push_back(level.handleOf(prefab[handle].id));
        tiedOutside = tiedOutside || std::ranges::any_of(level.referrers(prefab[handle].id),
                                                         [&](Handle other) { return !prefab.find(level[other].id); });
        forEachReference(level[originals.back()], [&](const std::string& id) {
            tiedOutside = tiedOutside || (!prefab.find(id) && id != level[originals.back()].parent);
        });
    }
    if (!failure && tiedOutside)
        workbench_.showBanner(Severity::Warning, tr("The prefab is saved. The selection is not made an instance of it, "
                                                    "because it is linked to objects outside it."));
    else if (!failure)
        failure = LinkedFiles::of(document).place(file.filePath(), origin, originals);
    report(failure, file.filePath());
    listFolders();
}

void PrefabFeature::place(const QString& path, Vec2 at) {
    report(LinkedFiles::of(workbench_.document()).place(path, at), path);
}

void PrefabFeature::locate(EditBuilder& edit, Handle instance) {
    const Object* object = edit.peek(instance);
    if (!object || !object->as<Instance>())
        return;
    const std::string lost = object->as<Instance>()->prefab;
    const QString folder = workbench_.document().folder();
    const QString path = QFileDialog::getOpenFileName(
        workbench_.window(), tr("Locate %1").arg(QFileInfo(toQt(lost)).fileName()), folder, tr("Prefabs (*.jwl)"));
    for (const Handle handle : path.isEmpty() ? Handles() : edit.level().ofKind(Kind::Instance)) {
        if (edit.level()[handle].as<Instance>()->prefab == lost)
            edit.change(handle).as<Instance>()->prefab = storedPath(folder, path);
    }
}

void PrefabFeature::report(const Failure& failure, const QString& path) {
    if (!failure)
        return;
    const QString file = failure->file.empty() ? path : toQt(failure->file);
    workbench_.showBanner(
        Severity::Error,
        tr("The prefab %1 cannot be used: %2").arg(QFileInfo(file).fileName(), translated(failure->message)));
}

} // namespace jw
