#pragma once

#include "game/level/edits/edit_builder.h"

/// What a drag within the outliner does. An `owner` is a container, a carrier, or Handle::None for the top.
namespace jw::inline panels {

bool canDropOn(const Level& level, Handle owner, std::span<const Handle> handles);
/// Puts them where the list shows the drop: riding on a carrier, or in a container and riding on nothing. Riders go
/// along with their carriers. `beside` and `inFront` are as for placeObjects().
void dropObjects(EditBuilder& edit, const Handles& handles, Handle owner, Handle beside, bool inFront);

} // namespace jw::inline panels
