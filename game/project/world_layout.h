#pragma once

#include "game/level/project_file.h"

namespace jw::inline project {

/// Where the origin of each listed level lies on the world map. `extents` has the bounds of each, about its origin.
/// Those that the project does not place lie in rows, below the others.
Points worldLayout(const Project& project, std::span<const Bounds> extents);

} // namespace jw::inline project
