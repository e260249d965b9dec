#pragma once

#include "game/level/edits/edit_builder.h"

namespace jw::inline operations {

enum class Restack : std::uint8_t { ToFront, Up, Down, ToBack };

/// Moves objects, with their contents and riders, through the drawing order of their layers, and a layer through that
/// of the layers. Up and Down pass the nearest thing that overlaps. Only sprites have an `order`, so it changes where
/// it stands in the way: their own, or that of the sprites which a body has to pass.
void restack(EditBuilder& edit, std::span<const Handle> handles, Restack how);

/// The layer that is drawn next after this one (1) or before it (-1) in the same container, or Handle::None.
Handle neighbourLayer(const Level& level, Handle layer, int direction);

} // namespace jw::inline operations
