#include "editor/panels/outliner/outliner.h"

#include "editor/document/document.h"
#include "editor/panels/containers.h"
#include "editor/panels/object_list_view.h"
#include "editor/panels/outliner/outliner_rows.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"
#include "game/level/edits/references.h"
#include "game/level/objects/extent.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace jw::inline panels {

Outliner::Outliner(Workbench& workbench)
    : workbench_(workbench), model_(new OutlinerModel(workbench, this)),
      view_(new ObjectListView(model_, tr("Objects"))), search_(makeSearchField(tr("Search objects"))),
      refresher_(*this, [this] { refresh(); }) {
    view_->setObjectName("outliner");
    view_->setItemDelegate(new OutlinerRows(view_));
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setDragDropMode(QAbstractItemView::InternalMove);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    search_->setObjectName("outliner.search");
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 6, 2);
    top->addWidget(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(view_);
    addActions();

    connect(model_, &OutlinerModel::outdated, this, &Outliner::refreshSoon);
    connect(model_, &QAbstractItemModel::modelReset, this, [this] { wasReset_ = true; });
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        unfolded_.clear();
        search_->clear();
    });
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        if (!syncing_) {
            selectionStale_ = true;
            refreshSoon();
        }
    });
    // The notes follow any edit, but need not follow each step of a drag.
    connect(&workbench, &Workbench::levelChanged, this, [this](const Edit& edit) {
        const bool moves = edit.changes.size() == 1 && edit.changes.front().before && edit.changes.front().after;
        renoted_ = moves && renoted_.value_or(edit.changes.front().handle) == edit.changes.front().handle
                       ? edit.changes.front().handle
                       : Handle::None;
    });
    connect(&workbench, &Workbench::historyChanged, this, [this] {
        const QModelIndex row = model_->indexFor(std::exchange(renoted_, std::nullopt).value_or(Handle::None));
        QRect area = view_->viewport()->rect();
        if (const QRect own = row.isValid() ? view_->visualRect(row) : QRect(); !own.isEmpty())
            area.setRect(0, own.top(), area.width(), own.height());
        view_->viewport()->update(area);
    });
    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { model_->setSearch(text.split(' ', Qt::SkipEmptyParts)); });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        refresher_.flush();
        view_->setCurrentIndex(model_->index(0, 0));
        view_->setFocus();
        jumpToObjects(workbench_, Handles(workbench_.document().selection()));
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::takeSelection);
    connect(view_, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        unfolded_.insert(keyOf(index));
        if (!syncing_)
            showSelection();
    });
    connect(view_, &QTreeView::collapsed, this, [this](const QModelIndex& index) { unfolded_.erase(keyOf(index)); });
    connect(view_, &QTreeView::activated, this,
            [this](const QModelIndex& index) { jumpToObjects(workbench_, model_->handlesFor(index)); });
    connect(view_, &ObjectListView::switchPressed, this, [this](const QModelIndex& index) {
        toggleObjectCell(workbench_.document(), model_->handleFor(index), index.column());
    });
    connect(view_, &QWidget::customContextMenuRequested, this, &Outliner::showMenu);
}

QSize Outliner::sizeHint() const { return QSize(21, 14) * fontMetrics().height(); }

void Outliner::addActions() {
    workbench_.actions().add({.id = "edit.find",
                              .text = tr("&Find Object"),
                              .tooltip = tr("Searches the level's objects by name, id or kind."),
                              .menu = Menu::Edit,
                              .section = 80,
                              .icon = "search",
                              .shortcuts = {Qt::CTRL | Qt::Key_F},
                              .duringPlay = true},
                             [this] {
                                 workbench_.showDock("outliner");
                                 search_->setFocus();
                                 search_->selectAll();
                             });
    workbench_.actions().add(
        {.id = "edit.rename",
         .text = tr("Rena&me"),
         .tooltip = tr("Gives the selected object a name of your own."),
         .menu = Menu::Edit,
         .section = 80,
         .shortcuts = {Qt::Key_F2},
         .inContextMenu = true},
        [this] { renameSelected(); }, [this] { return workbench_.document().selection().size() == 1; });
}

Outliner::RowKey Outliner::keyOf(const QModelIndex& index) const {
    return {model_->ownerOf(index), model_->handleFor(index) == Handle::None ? index.row() : -1};
}

void Outliner::refreshSoon() { refresher_.request(model_->isFarBehind() ? Refresher::pause : 0); }

void Outliner::refresh() {
    const QScopedValueRollback syncing(syncing_, true);
    const int scrolled = view_->verticalScrollBar()->value();
    model_->refresh();
    view_->setEmptyText(search_->text().trimmed().isEmpty() ? tr("No objects yet. Pick a tool and draw on the canvas.")
                                                            : tr("Nothing matches"));
    const bool reset = std::exchange(wasReset_, false);
    if (reset) {
        unfoldAgain();
        view_->doItemsLayout();
        view_->verticalScrollBar()->setValue(scrolled);
    }
    const bool reselected = std::exchange(selectionStale_, false);
    if (const Handles& selection = workbench_.document().selection(); selection.size() == 1 && (reselected || reset)) {
        const QModelIndex index = model_->indexFor(selection.front());
        // Scrolling to a row unfolds the way to it.
        const bool scrolls = view_->hasAutoScroll();
        view_->setAutoScroll(false);
        view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        view_->setAutoScroll(scrolls);
        if (reselected) {
            foldPagesAwayFrom(index);
            view_->scrollTo(index);
        }
    }
    if (reset || reselected)
        showSelection();
}

void Outliner::unfoldAgain() {
    for (const auto& [handle, page] : std::exchange(unfolded_, {})) {
        const QModelIndex owner = model_->indexFor(handle);
        if (handle == Handle::None || owner.isValid())
            view_->expand(page < 0 ? owner : model_->index(page, 0, owner));
    }
}

/// Or else each pick on the canvas would leave another page open, until the view had every row to lay out.
void Outliner::foldPagesAwayFrom(const QModelIndex& index) {
    std::set<RowKey> way;
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
        way.insert(keyOf(above));
    for (const RowKey& key : std::set(unfolded_))
        if (key.second >= 0 && !way.contains(key))
            view_->collapse(model_->index(key.second, 0, model_->indexFor(key.first)));
}

void Outliner::showSelection() {
    const QScopedValueRollback syncing(syncing_, true);
    const Document& document = workbench_.document();
    QItemSelection rows;
    std::vector<QModelIndex> parents{QModelIndex()};
    while (!parents.empty() && !document.selection().empty()) {
        const QModelIndex parent = parents.back();
        parents.pop_back();
        int runStart = -1;
        for (int row = 0, count = model_->rowCount(parent); row <= count; ++row) {
            const QModelIndex index = model_->index(row, 0, parent);
            const bool selected = row < count && document.isSelected(model_->handleFor(index));
            if (selected && runStart < 0)
                runStart = row;
            else if (!selected && runStart >= 0)
                rows.select(model_->index(std::exchange(runStart, -1), 0, parent),
                            model_->index(row - 1, ObjectColumnCount - 1, parent));
            if (row < count && unfolded_.contains(keyOf(index)))
                parents.push_back(index);
        }
    }
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void Outliner::takeSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback syncing(syncing_, true);
    Handles handles;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            std::ranges::copy(model_->handlesFor(model_->index(row, 0, range.parent())), std::back_inserter(handles));
    workbench_.document().select(std::move(handles));
}

void Outliner::renameSelected() {
    workbench_.showDock("outliner");
    const Handle handle = workbench_.document().selection().front();
    refresher_.flush();
    if (!model_->indexFor(handle).isValid()) {
        search_->clear();
        refresher_.flush();
    }
    view_->scrollTo(model_->indexFor(handle));
    view_->edit(model_->indexFor(handle));
}

void Outliner::showMenu(QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    workbench_.actions().fillContextMenu(*menu);
    menu->popup(view_->viewport()->mapToGlobal(at));
}

void jumpToObjects(Workbench& workbench, const Handles& handles) {
    const Level& level = workbench.document().level();
    Bounds bounds;
    for (const Handle handle : withDescendants(level, handles))
        bounds.add(objectBounds(level, level[handle]));
    workbench.document().select(handles);
    if (!bounds.empty())
        emit workbench.revealRequested(bounds);
}

} // namespace jw::inline panels
