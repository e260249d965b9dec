#pragma once

#include "editor/document/fwd.h"
#include "game/level/edits/edit_builder.h"

#include <QVariant>

namespace jw::inline panels {

/// Whether those objects can go into that container, or with Handle::None to the top: not into themselves or a prefab
/// instance, and a layer only to the top.
bool canHold(const Level& level, Handle container, std::span<const Handle> handles);
/// Puts them there. With `beside`, one of the container's other children, they also go just in front of it or behind.
void placeObjects(EditBuilder& edit, Handles handles, Handle container, Handle beside = Handle::None,
                  bool inFront = true);

/// The columns of the outliner and of the layers' list.
enum ObjectColumn : std::uint8_t { NameColumn, HiddenColumn, LockedColumn, ObjectColumnCount };
/// What such a list shows of an object.
QVariant objectCell(const Level& level, const Object& object, int column, int role);
/// Hides, shows, locks or unlocks a layer or a group, as a click in that column does.
void toggleObjectCell(Document& document, Handle handle, int column);
void renameObject(Document& document, Handle handle, const QString& name);

} // namespace jw::inline panels
