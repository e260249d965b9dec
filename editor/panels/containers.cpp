#include "editor/panels/containers.h"

#include "editor/document/document.h"
#include "editor/panels/object_icon.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/references.h"
#include "game/level/properties/property.h"

#include <QGuiApplication>
#include <QPalette>

#include <unordered_set>

namespace jw::inline panels {
namespace {

const Property<Object>* switchIn(const Object& object, int column) {
    if (column == NameColumn || !isContainer(object.kind()))
        return nullptr;
    return findProperty(object, column == HiddenColumn ? "hidden" : "locked");
}

/// What renaming starts from.
QString editedName(const Level& level, const Object& object) {
    return object.name.empty() ? objectTitle(level, object) : toQt(object.name);
}

QString switchVerb(int column, bool on) {
    if (column == HiddenColumn)
        return translated(on ? JW_TEXT("Show") : JW_TEXT("Hide"));
    return translated(on ? JW_TEXT("Unlock") : JW_TEXT("Lock"));
}

} // namespace

bool canHold(const Level& level, Handle container, std::span<const Handle> handles) {
    if (container == Handle::None)
        return true;
    if (!level.contains(container) || (!level[container].as<Layer>() && !level[container].as<Group>()))
        return false;
    Handles above = ancestors(level, container);
    above.push_back(container);
    return std::ranges::none_of(handles, [&](Handle handle) {
        return level[handle].as<Layer>() || std::ranges::find(above, handle) != above.end();
    });
}

void placeObjects(EditBuilder& edit, Handles handles, Handle container, Handle beside, bool inFront) {
    const Level& level = edit.level();
    // What is in a container that moves stays in it.
    const std::unordered_set<Handle> asked(handles.begin(), handles.end());
    std::erase_if(handles, [&](Handle handle) {
        return std::ranges::any_of(ancestors(level, handle), [&](Handle above) { return asked.contains(above); });
    });
    const std::string parent = container == Handle::None ? std::string() : level[container].id;
    for (const Handle handle : handles)
        edit.change(handle).parent = parent;
    if (beside == Handle::None || asked.contains(beside))
        return;

    // The ranks in use are dealt out again, so only what lies between the old and the new place changes.
    const Handles moved = withDescendants(level, handles);
    const std::unordered_set<Handle> isMoved(moved.begin(), moved.end());
    const Handles neighbours = withDescendants(level, {&beside, 1});
    const Handle edge = inFront ? neighbours.back() : neighbours.front();
    Handles order;
    for (const Handle handle : level.handles()) {
        if (handle == edge && !inFront)
            order.insert(order.end(), moved.begin(), moved.end());
        if (!isMoved.contains(handle))
            order.push_back(handle);
        if (handle == edge && inFront)
            order.insert(order.end(), moved.begin(), moved.end());
    }
    for (std::size_t i = 0; i < order.size(); ++i)
        if (order[i] != level.handles()[i])
            edit.change(order[i]).rank = level[level.handles()[i]].rank;
}

QVariant objectCell(const Level& level, const Object& object, int column, int role) {
    if (column == NameColumn) {
        switch (role) {
        case Qt::DisplayRole: return objectTitle(level, object);
        case Qt::EditRole: return editedName(level, object);
        case Qt::DecorationRole: return objectIcon(object);
        case Qt::ToolTipRole: return plainTooltip((objectDetail(level, object) + '\n' + toQt(object.id)).trimmed());
        default: return {};
        }
    }
    const Property<Object>* property = switchIn(object, column);
    if (!property)
        return {};
    const bool on = std::get<bool>(property->get(object));
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return switchVerb(column, on);
    if (role != Qt::DecorationRole)
        return {};
    const QColor colour = on ? QColor() : QGuiApplication::palette().color(QPalette::PlaceholderText);
    return column == HiddenColumn ? themedIcon(on ? "eye-off" : "eye", colour)
                                  : themedIcon(on ? "lock" : "unlock", colour);
}

void toggleObjectCell(Document& document, Handle handle, int column) {
    if (!document.level().contains(handle))
        return;
    if (const Property<Object>* property = switchIn(document.level()[handle], column)) {
        const bool on = std::get<bool>(property->get(document.level()[handle]));
        document.edit(switchVerb(column, on),
                      [&](EditBuilder& edit) { setProperty(edit.change(handle), *property, Value(!on)); });
    }
}

void renameObject(Document& document, Handle handle, const QString& name) {
    if (document.level().contains(handle) && name != editedName(document.level(), document.level()[handle]))
        document.edit(translated(JW_TEXT("Rename")),
                      [&](EditBuilder& edit) { edit.change(handle).name = name.trimmed().toStdString(); });
}

} // namespace jw::inline panels
