#pragma once

#include "editor/operations/cells/cell_stamp.h"

namespace jw::inline operations {

/// The ground to lay with a stamp of tiles alone. A pinned tile is only a picture, so one that is a hazard or a ladder
/// all over brings a material that acts so, and takes that away again when it is erased or painted over.
CellStamp groundUnderTiles(const Level& level, const Terrain& terrain, const CellStamp& stamp);

} // namespace jw::inline operations
