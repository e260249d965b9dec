#pragma once

#include "game/level/level.h"

namespace jw::inline operations {

/// A material of each sort, named in the user's language, with solid ground first. None is in any level.
std::vector<ObjectPtr> readyMaterials();

} // namespace jw::inline operations
