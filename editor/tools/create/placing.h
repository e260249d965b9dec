#pragma once

#include "editor/document/fwd.h"
#include "game/level/edits/edit_builder.h"

#include <QString>

namespace jw::inline tools {

/// The active layer, unless it is hidden or locked: what is placed must be there to see and to adjust.
std::string layerForNewObjects(const Document& document);
/// The name of the undo step that adds it.
QString addingLabel(const Object& object);
/// Gives the object an id if it has none and the active layer if it has no parent, and adds it.
Handle addToActiveLayer(EditBuilder& edit, const Document& document, Object object);
/// Adds one object that way as an undo step, and selects it.
Handle placeObject(Document& document, Object object);

} // namespace jw::inline tools
