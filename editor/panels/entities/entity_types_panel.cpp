#include "editor/panels/entities/entity_types_panel.h"

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/document/entity_library.h"
#include "editor/document/linked_types.h"
#include "editor/tools/create/placing.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QToolBar>

namespace jw::inline panels {

EntityTypesPanel::EntityTypesPanel(Workbench& workbench, Canvas& canvas)
    : workbench_(workbench), types_(new QListWidget) {
    types_->setObjectName("entityTypes");
    types_->setAccessibleName(tr("Entity types"));
    auto* advice = new QLabel(tr("Types of marker and region for your own game. Choose one to set its icon, colour and "
                                 "fields in the inspector."));
    advice->setWordWrap(true);
    advice->setMargin(6);
    advice->setForegroundRole(QPalette::PlaceholderText);
    auto* bar = new QToolBar;
    bar->setAccessibleName(tr("Entity type actions"));
    bar->setIconSize({16, 16});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(advice);
    layout->addWidget(types_, 1);
    layout->addWidget(bar);

    const auto add = [&](ActionSpec spec, std::function<void()> run, bool needsType) {
        spec.menu = Menu::Object;
        spec.section = 70;
        spec.submenu = tr("Entity Types");
        bar->addAction(workbench.actions().add(std::move(spec), std::move(run),
                                               [this, needsType] { return !needsType || chosen() != Handle::None; }));
    };
    const auto placing = [this, &canvas](Kind kind) {
        return [this, &canvas, kind] {
            addEntity(kind, {std::round(canvas.view().centre.x), std::round(canvas.view().centre.y)});
        };
    };
    add(
        {.id = "entity.newType",
         .text = tr("New Entity Type"),
         .tooltip = tr("Defines a type of marker or region."),
         .icon = "plus"},
        [this] { addType(); }, false);
    add({.id = "entity.addMarker",
         .text = tr("Add Marker of This Type"),
         .tooltip = tr("Puts one in the middle of the view."),
         .icon = "kind-marker"},
        placing(Kind::Marker), true);
    add({.id = "entity.addRegion",
         .text = tr("Add Region of This Type"),
         .tooltip = tr("Puts one in the middle of the view."),
         .icon = "kind-region"},
        placing(Kind::Region), true);
    add(
        {.id = "entity.share",
         .text = tr("Share Types…"),
         .tooltip = tr("Keeps this level's types in a file that other levels can load. Saving the level updates it."),
         .icon = "save",
         .opensDialog = true},
        [this] { share(); }, true);
    add(
        {.id = "entity.load",
         .text = tr("Load Shared Types…"),
         .tooltip = tr("Adds the types of a shared file, and follows its changes."),
         .icon = "open",
         .opensDialog = true},
        [this] { load(); }, false);

    const auto inspect = [this] {
        if (chosen() != Handle::None)
            workbench_.document().select({chosen()});
    };
    connect(types_, &QListWidget::currentRowChanged, this, inspect);
    connect(types_, &QListWidget::itemClicked, this, inspect);
    connect(&workbench, &Workbench::documentSwitched, this, &EntityTypesPanel::list);
    connect(&workbench, &Workbench::levelChanged, this, &EntityTypesPanel::list);
    workbench.addDock("entities", tr("Entity Types"), this, Qt::LeftDockWidgetArea, false);
}

void EntityTypesPanel::list() {
    const Level& level = workbench_.document().level();
    std::vector<ObjectPtr> present;
    for (const Handle handle : level.ofKind(Kind::EntityType))
        present.push_back(level.share(handle));
    if (present == listed_)
        return;
    listed_ = std::move(present);
    const QSignalBlocker quiet(types_);
    const Handle before = chosen();
    types_->clear();
    for (const Handle handle : level.ofKind(Kind::EntityType)) {
        const EntityType& type = *level[handle].as<EntityType>();
        auto* entry =
            new QListWidgetItem(themedIcon("kind-marker", QColor(type.colour.r, type.colour.g, type.colour.b)),
                                objectTitle(level, level[handle]), types_);
        entry->setData(Qt::UserRole, toQt(level[handle].id));
        entry->setToolTip(plainTooltip(type.library.empty() ? tr("Only in this level")
                                                            : tr("Shared through %1").arg(toQt(type.library))));
        if (handle == before || !types_->currentItem())
            types_->setCurrentItem(entry);
    }
}

Handle EntityTypesPanel::chosen() const {
    const QListWidgetItem* entry = types_->currentItem();
    return entry ? workbench_.document().level().handleOf(entry->data(Qt::UserRole).toString().toStdString())
                 : Handle::None;
}

void EntityTypesPanel::addType() {
    Object type = Object::make(randomId("type"), {}, EntityType{});
    type.name = tr("Type %1").arg(types_->count() + 1).toStdString();
    workbench_.document().edit(tr("New Entity Type"), [&type](EditBuilder& edit) { edit.add(type); });
    workbench_.showDock("entities");
    types_->setCurrentRow(types_->count() - 1);
    workbench_.document().select({chosen()});
}

void EntityTypesPanel::addEntity(Kind kind, Vec2 at) {
    const std::string type = workbench_.document().level()[chosen()].id;
    placeObject(workbench_.document(),
                kind == Kind::Marker ? Object::make({}, at, Marker{type}) : Object::make({}, at, Region{type, {2, 2}}));
}

void EntityTypesPanel::share() {
    QFileDialog dialog(workbench_.window(), tr("Share Entity Types"), workbench_.document().folder() + "/types.jwl",
                       tr("Shared types (*.jwl)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // What the file holds already stays in it.
    dialog.setDefaultSuffix("jwl");
    if (dialog.exec() != QDialog::Accepted)
        return;
    report(LinkedTypes::of(workbench_.document()).share(dialog.selectedFiles().constFirst()));
}

void EntityTypesPanel::load() {
    const QString path = QFileDialog::getOpenFileName(workbench_.window(), tr("Load Shared Types"),
                                                      workbench_.document().folder(), tr("Shared types (*.jwl)"));
    if (path.isEmpty())
        return;
    Document& document = workbench_.document();
    document.edit(tr("Load Shared Types"),
                  [&](EditBuilder& edit) { report(loadEntityTypes(edit, document.folder(), path)); });
    workbench_.showDock("entities");
}

void EntityTypesPanel::report(const Failure& failure) {
    if (failure)
        workbench_.showBanner(Severity::Error, tr("The shared types cannot be used: %1").arg(wordsWithPlace(*failure)));
}

} // namespace jw::inline panels
