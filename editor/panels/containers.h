#pragma once

#include "editor/document/fwd.h"
#include "game/level/edits/edit_builder.h"

#include <QVariant>

namespace jw::inline panels {

/// The columns of the outliner and of the layers' list.
enum ObjectColumn : std::uint8_t { NameColumn, HiddenColumn, LockedColumn, ObjectColumnCount };
/// What such a list shows of an object.
QVariant objectCell(const Level& level, const Object& object, int column, int role);
/// Hides, shows, locks or unlocks a layer or a group, as a click in that column does.
void toggleObjectCell(Document& document, Handle handle, int column);
void renameObject(Document& document, Handle handle, const QString& name);

} // namespace jw::inline panels
