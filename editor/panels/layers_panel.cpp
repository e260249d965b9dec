#include "editor/panels/layers_panel.h"

#include "editor/document/document.h"
#include "editor/operations/containers.h"
#include "editor/operations/drawing_order.h"
#include "editor/panels/containers.h"
#include "editor/panels/object_list_view.h"
#include "editor/workbench/workbench.h"
#include "game/level/edits/references.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QToolButton>

namespace jw::inline panels {

LayersPanel::LayersPanel(Workbench& workbench)
    : workbench_(workbench), model_(new QStandardItemModel(0, ObjectColumnCount, this)),
      view_(new ObjectListView(model_, tr("Layers"))), refresher_(*this, [this] { refresh(); }) {
    view_->setObjectName("layers");
    view_->setRootIsDecorated(false);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    view_->installEventFilter(this);
    addActions();
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 0, 4, 2);
    for (const char* id : {"layer.add", "layer.raise", "layer.lower", "layer.take", "layer.settings", "layer.delete"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(workbench.actions().find(id));
        button->setAccessibleName(plainText(*button->defaultAction()));
        button->setAutoRaise(true);
        buttons->addWidget(button);
    }
    buttons->insertStretch(buttons->count() - 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(buttons);
    layout->addWidget(view_);

    const auto follow = [this](Document& document) {
        connect(&document, &Document::activeLayerChanged, this, [this] {
            workbench_.actions().refresh();
            refresher_.request();
        });
    };
    connect(&workbench, &Workbench::documentAdded, this, follow);
    connect(&workbench, &Workbench::documentSwitched, this, [this] { refresher_.request(); });
    connect(&workbench, &Workbench::historyChanged, this, [this] { refresher_.request(); });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        const Handle layer = layerAt(index.row());
        if (Document& document = workbench_.document(); !filling_)
            document.setActiveLayer(layer == Handle::None ? std::string() : document.level()[layer].id);
    });
    connect(view_, &ObjectListView::switchPressed, this, [this](const QModelIndex& index) {
        toggleObjectCell(workbench_.document(), layerAt(index.row()), index.column());
    });
    connect(model_, &QStandardItemModel::itemChanged, this, [this](const QStandardItem* item) {
        if (!filling_)
            renameObject(workbench_.document(), layerAt(item->row()), item->text());
    });
}

void LayersPanel::addActions() {
    const auto add = [this](const char* id, const char* icon, const QString& text, const QString& tooltip,
                            std::function<void()> run, std::function<bool()> enabled) {
        workbench_.actions().add({.id = id,
                                  .text = text,
                                  .tooltip = tooltip,
                                  .menu = Menu::Object,
                                  .section = 90,
                                  .submenu = tr("&Layers"),
                                  .icon = icon},
                                 std::move(run), std::move(enabled));
    };
    const auto hasLayer = [this] { return active() != Handle::None; };
    add("layer.add", "plus", tr("New Layer"), tr("Adds a layer, which new objects then go to."), [this] { addLayer(); },
        {});
    add(
        "layer.raise", "chevron-up", tr("Raise Layer"), tr("Draws the active layer in front of the next."),
        [this] { shiftLayer(1); }, [this] { return neighbour(1) != Handle::None; });
    add(
        "layer.lower", "chevron-down", tr("Lower Layer"), tr("Draws the active layer behind the next."),
        [this] { shiftLayer(-1); }, [this] { return neighbour(-1) != Handle::None; });
    add(
        "layer.take", "layers", tr("Move Selection to Active Layer"),
        tr("Puts the selected objects into the active layer."), [this] { moveSelectionHere(); },
        [this] { return !workbench_.document().selection().empty(); });
    add(
        "layer.settings", "settings", tr("Select Layer"),
        tr("Shows the active layer's own properties in the inspector."),
        [this] { workbench_.document().select({active()}); }, hasLayer);
    add(
        "layer.delete", "trash", tr("Delete Layer"), tr("Deletes the active layer with all that it holds."),
        [this] { deleteLayer(); }, hasLayer);
}

void LayersPanel::refresh() {
    const QScopedValueRollback filling(filling_, true);
    const Level& level = workbench_.document().level();
    rows_ = level.ofKind(Kind::Layer);
    rows_.push_back(Handle::None);
    std::ranges::reverse(rows_);
    model_->setRowCount(static_cast<int>(rows_.size()));
    for (int row = 0; row < model_->rowCount(); ++row) {
        for (int column = 0; column < ObjectColumnCount; ++column) {
            const QModelIndex cell = model_->index(row, column);
            model_->itemFromIndex(cell)->setEditable(row > 0 && column == NameColumn);
            for (const int role : {Qt::EditRole, Qt::DecorationRole, Qt::ToolTipRole, Qt::AccessibleTextRole})
                if (row > 0)
                    model_->setData(cell, objectCell(level, level[layerAt(row)], column, role), role);
        }
        if (layerAt(row) == active())
            view_->setCurrentIndex(model_->index(row, NameColumn));
    }
    model_->item(0)->setText(tr("No layer"));
    model_->item(0)->setToolTip(tr("What is in no layer is drawn in front of all layers."));
}

Handle LayersPanel::layerAt(int row) const {
    const Handle handle = row >= 0 && row < std::ssize(rows_) ? rows_[static_cast<std::size_t>(row)] : Handle::None;
    return workbench_.document().level().contains(handle) ? handle : Handle::None;
}

Handle LayersPanel::active() const {
    const Document& document = workbench_.document();
    return document.activeLayer().empty() ? Handle::None : document.level().handleOf(document.activeLayer());
}

Handle LayersPanel::neighbour(int direction) const {
    return active() == Handle::None ? Handle::None : neighbourLayer(workbench_.document().level(), active(), direction);
}

void LayersPanel::addLayer() {
    Document& document = workbench_.document();
    const QString name = tr("Layer %1").arg(document.level().ofKind(Kind::Layer).size() + 1);
    std::string id;
    document.edit(tr("New layer"), [&](EditBuilder& edit) { id = operations::addLayer(edit, name.toStdString()); });
    document.setActiveLayer(id);
    workbench_.showDock("layers");
}

void LayersPanel::deleteLayer() {
    const Handles layer{active()};
    workbench_.document().edit(tr("Delete layer"), [&](EditBuilder& edit) { removeWithDependants(edit, layer); });
    workbench_.document().setActiveLayer({});
}

void LayersPanel::shiftLayer(int direction) {
    const Handles layer{active()};
    workbench_.document().edit(tr("Reorder layers"), [&](EditBuilder& edit) {
        restack(edit, layer, direction > 0 ? Restack::Up : Restack::Down);
    });
}

void LayersPanel::moveSelectionHere() {
    Document& document = workbench_.document();
    Handles handles = document.selection();
    std::erase_if(handles, [&](Handle handle) { return document.level()[handle].kind() == Kind::Layer; });
    if (canHold(document.level(), active(), handles))
        document.edit(tr("Move to layer"), [&](EditBuilder& edit) { placeObjects(edit, handles, active()); });
}

bool LayersPanel::eventFilter(QObject*, QEvent* event) {
    // Here F2 renames the layer, not the selection.
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F2)
        return false;
    event->accept();
    return true;
}

} // namespace jw::inline panels
