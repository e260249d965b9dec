#pragma once

#include "game/level/edits/edit_builder.h"

/// Layers and groups, and what they hold.
namespace jw::inline operations {

/// Without those that lie inside another of them, in the order of the file.
Handles outermostOf(const Level& level, std::span<const Handle> handles);
/// The nearest, or Handle::None.
Handle layerAround(const Level& level, Handle handle);

/// Whether those objects can go into that container, or with Handle::None to the top: not into themselves or a prefab
/// instance, and a layer only to the top.
bool canHold(const Level& level, Handle container, std::span<const Handle> handles);
/// Puts them there. With `beside`, one of the container's other children, they also go just in front of it or behind.
void placeObjects(EditBuilder& edit, std::span<const Handle> handles, Handle container, Handle beside = Handle::None,
                  bool inFront = true);

/// Makes `order`, which has every object of the level, the order of the file. The ranks in use are dealt out again, so
/// only what lies between an object's old and new place changes.
void reorder(EditBuilder& edit, std::span<const Handle> order);

/// In front of all others. Returns its id.
std::string addLayer(EditBuilder& edit, std::string name);

/// Puts them, with the joints between them, into a new group where the topmost was. Handle::None if none can be.
Handle groupObjects(EditBuilder& edit, std::span<const Handle> handles);
/// Dissolves the groups among them, and returns their members with the rest.
Handles ungroupObjects(EditBuilder& edit, std::span<const Handle> handles);

} // namespace jw::inline operations
