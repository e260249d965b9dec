#include "editor/panels/outliner/outliner_model.h"

#include "editor/document/document.h"
#include "editor/operations/containers.h"
#include "editor/operations/links.h"
#include "editor/panels/containers.h"
#include "editor/panels/outliner/outliner_drops.h"
#include "editor/panels/outliner/outliner_rows.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/refresher.h"
#include "editor/workbench/workbench.h"

#include <QLocale>
#include <QMimeData>

namespace jw::inline panels {
namespace {

/// An index's id is a handle and one bit: set for the page that starts with that object.
quintptr outlinerId(Handle handle, bool page) { return indexOf(handle) << 1 | (page ? 1U : 0U); }
bool isOutlinerPage(const QModelIndex& index) { return index.internalId() & 1; }
Handle outlinerHandle(const QModelIndex& index) { return handleAt(index.internalId() >> 1); }

bool mayBeRetitled(const Object& before, const Object& after) {
    const bool namedAfterContents = after.as<Sprite>() || after.as<Note>() || after.as<Marker>() ||
                                    after.as<Region>() || after.as<Speaker>() || after.as<Zone>();
    return before.name != after.name || kindLabel(before) != kindLabel(after) ||
           roleLabel(before) != roleLabel(after) || (namedAfterContents && !(before.data == after.data));
}

/// Handles mean something only in the level, and at the revision, that they were taken from.
class DraggedObjects : public QMimeData {
public:
    Handles handles;
    const Document* document = nullptr;
    quint64 revision = 0;
};

} // namespace

OutlinerModel::OutlinerModel(Workbench& workbench, QObject* parent)
    : QAbstractItemModel(parent), workbench_(workbench) {
    connect(&workbench, &Workbench::levelChanged, this, &OutlinerModel::note);
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        beginResetModel();
        tree_ = {};
        endResetModel();
        noteEverything();
    });
}

void OutlinerModel::noteEverything() {
    allStale_ = true;
    moved_.clear();
    emit outdated();
}

void OutlinerModel::note(const Edit& edit) {
    if (edit.changes.size() > Refresher::manyObjects) {
        farBehind_ = true;
        noteEverything();
    }
    if (allStale_)
        return;
    for (const Change& change : edit.changes) {
        const Object* before = change.before.get();
        const Object* after = change.after.get();
        const bool container = isContainer((after ? after : before)->kind());
        const bool moved = !before || !after || before->rank != after->rank || before->parent != after->parent ||
                           before->carrier() != after->carrier() || before->id != after->id ||
                           before->kind() != after->kind();
        const bool relabelled = !moved && mayBeRetitled(*before, *after);
        if ((moved && (container || moved_.size() == LevelTree::mostUpdatedSingly)) ||
            ((moved || relabelled) && !search_.isEmpty())) {
            noteEverything();
            return;
        }
        if (moved)
            moved_.push_back(change.handle);
        looksStale_ |= relabelled || container;
    }
    if (looksStale_ || !moved_.empty())
        emit outdated();
}

void OutlinerModel::setSearch(const QStringList& words) {
    search_ = words;
    noteEverything();
}

void OutlinerModel::refresh() {
    const Level& level = workbench_.document().level();
    if (allStale_ || !moved_.empty()) {
        beginResetModel();
        if (!allStale_) {
            tree_.update(level, moved_);
        } else if (search_.isEmpty()) {
            tree_.rebuild(level);
        } else {
            Handles matches;
            std::ranges::copy_if(level.handles(), std::back_inserter(matches), [&](Handle handle) {
                return isOutlined(level[handle]) && objectMatches(level, level[handle], search_);
            });
            tree_.rebuildFlat(level, std::move(matches));
        }
        allStale_ = farBehind_ = false;
        moved_.clear();
        endResetModel();
    } else if (looksStale_ && rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ObjectColumnCount - 1));
    }
    looksStale_ = false;
}

Handle OutlinerModel::handleFor(const QModelIndex& index) const {
    return index.isValid() && !isOutlinerPage(index) ? outlinerHandle(index) : Handle::None;
}

Handle OutlinerModel::ownerOf(const QModelIndex& index) const {
    return index.isValid() && isOutlinerPage(index) ? tree_.parent(outlinerHandle(index)) : handleFor(index);
}

Handles OutlinerModel::handlesFor(const QModelIndex& index) const {
    Handles handles;
    if (!isOutlinerPage(index))
        handles.push_back(outlinerHandle(index));
    else
        for (int row = 0, rows = rowCount(index.siblingAtColumn(0)); row < rows; ++row)
            handles.push_back(tree_.child(ownerOf(index), index.row() * pageSize + row));
    std::erase_if(handles, [this](Handle handle) { return !workbench_.document().level().contains(handle); });
    return handles;
}

QModelIndex OutlinerModel::indexFor(Handle handle) const {
    return tree_.contains(handle) ? createIndex(tree_.placeOf(handle) % pageSize, 0, outlinerId(handle, false))
                                  : QModelIndex();
}

QModelIndex OutlinerModel::pageIndex(Handle container, int page, int column) const {
    return createIndex(page, column, outlinerId(tree_.child(container, page * pageSize), true));
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    const Handle container = ownerOf(parent);
    if (!isOutlinerPage(parent) && isPaged(container))
        return pageIndex(container, row, column);
    const int first = isOutlinerPage(parent) ? parent.row() * pageSize : 0;
    return createIndex(row, column, outlinerId(tree_.child(container, first + row), false));
}

QModelIndex OutlinerModel::parent(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Handle container = tree_.parent(outlinerHandle(index));
    if (!isOutlinerPage(index) && isPaged(container))
        return pageIndex(container, tree_.placeOf(outlinerHandle(index)) / pageSize);
    return indexFor(container);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    if (parent.column() > 0)
        return 0;
    const int count = tree_.childCount(ownerOf(parent));
    if (isOutlinerPage(parent))
        return std::min(pageSize, count - parent.row() * pageSize);
    return count > pageSize ? (count + pageSize - 1) / pageSize : count;
}

int OutlinerModel::columnCount(const QModelIndex&) const { return ObjectColumnCount; }

/// A goal or a hazard must not get lost under a folded carrier.
QString OutlinerModel::noteFor(Handle handle) const {
    const Level& level = workbench_.document().level();
    const int riders = level[handle].is(Trait::Carrier) ? tree_.childCount(handle) : 0;
    for (int place = 0; place < std::min(riders, pageSize); ++place)
        if (const Handle rider = tree_.child(handle, place); level.contains(rider) && level[rider].as<Zone>())
            return tr("with %1").arg(objectTitle(level, level[rider])) +
                   (riders > 1 ? QString(" +%1").arg(riders - 1) : QString());
    return outlinerNote(level, level[handle]);
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const Level& level = workbench_.document().level();
    if (level.contains(handleFor(index)) && role == noteRole)
        return index.column() == NameColumn ? noteFor(handleFor(index)) : QString();
    if (level.contains(handleFor(index)))
        return objectCell(level, level[handleFor(index)], index.column(), role);
    if (!isOutlinerPage(index) || role != Qt::DisplayRole || index.column() != NameColumn)
        return {};
    const int first = index.row() * pageSize;
    return tr("Objects %1 to %2").arg(QLocale().toString(first + 1), QLocale().toString(first + rowCount(index)));
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable))
        return false;
    renameObject(workbench_.document(), handleFor(index), value.toString());
    return true;
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsEditable, !isOutlinerPage(index) && index.column() == NameColumn);
    flags.setFlag(Qt::ItemIsDragEnabled, search_.isEmpty());
    // A row that takes drops leaves little room to drop beside it, so carriers do so only for riders.
    const Level& level = workbench_.document().level();
    const Handle owner = ownerOf(index);
    flags.setFlag(Qt::ItemIsDropEnabled, canHold(level, owner, {}) || (ridersDragged_ && level.contains(owner) &&
                                                                       level[owner].is(Trait::Carrier)));
    return flags;
}

QStringList OutlinerModel::mimeTypes() const { return {"application/x-jumpwright-outliner"}; }

QMimeData* OutlinerModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new DraggedObjects;
    data->setData(mimeTypes().front(), {});
    data->document = &workbench_.document();
    data->revision = workbench_.document().revision();
    for (const QModelIndex& index : indexes)
        if (index.column() == NameColumn)
            std::ranges::copy(handlesFor(index), std::back_inserter(data->handles));
    const Level& level = workbench_.document().level();
    ridersDragged_ = std::ranges::all_of(data->handles, [&](Handle handle) { return canRide(level[handle]); });
    return data;
}

Handles OutlinerModel::draggedIn(const QMimeData* data) const {
    const auto* dragged = dynamic_cast<const DraggedObjects*>(data);
    const Document& document = workbench_.document();
    return dragged && dragged->document == &document && dragged->revision == document.revision() ? dragged->handles
                                                                                                 : Handles();
}

bool OutlinerModel::canDropMimeData(const QMimeData* data, Qt::DropAction, int, int, const QModelIndex& parent) const {
    const Handles handles = draggedIn(data);
    return !handles.empty() && canDropOn(workbench_.document().level(), ownerOf(parent), handles);
}

bool OutlinerModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                                 const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    const Handle container = ownerOf(parent);
    const Level& level = workbench_.document().level();
    const auto isDefinition = [&level](Handle handle) { return level[handle].is(Trait::Definition); };
    // What is drawn, and is dropped among the definitions, goes to the back.
    int count = tree_.childCount(container);
    if (!std::ranges::all_of(draggedIn(data), isDefinition))
        while (count > 0 && isDefinition(tree_.child(container, count - 1)))
            --count;
    const int place =
        isOutlinerPage(parent) ? parent.row() * pageSize + row : row * (isPaged(container) ? pageSize : 1);
    const Handle beside = row < 0 || count == 0 ? Handle::None : tree_.child(container, std::min(place, count - 1));
    workbench_.document().edit(tr("Rearrange"), [&](EditBuilder& edit) {
        dropObjects(edit, draggedIn(data), container, beside, place < count);
    });
    return true;
}

} // namespace jw::inline panels
