#include "editor/panels/containers.h"

#include "editor/document/document.h"
#include "editor/panels/object_icon.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/property.h"

#include <QGuiApplication>
#include <QPalette>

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
