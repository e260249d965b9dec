#pragma once

#include "editor/formats/tmx/world/map_world.h"

namespace jw::inline formats {

Format ldtkFormat();

/// Each level of the project as a map in Tiled's terms, so that one import serves both editors.
Result<tmx::MapWorld> readLdtk(const QString& path, std::string_view utf8);

} // namespace jw::inline formats
