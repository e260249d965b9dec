#pragma once

#include "game/level/edits/transform.h"

namespace jw::inline level {

/// Flips or turns a tile layer or terrain. Its grid stays upright and keeps its size: the middle goes where the
/// transform says, and the cells change places for a flip or a quarter turn.
void turnTiles(Object& object, const Transform& transform);

} // namespace jw::inline level
