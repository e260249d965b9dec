#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/project/file_system.h"

#include <map>

/// Levels share entity types through a library: a level file that holds types. `folder` is the level's.
namespace jw::inline project {

/// The level's linked types, by their library's path as the level stores it.
std::map<std::string, Handles> typesByLibrary(const Level& level);
/// Adds a type that is linked to `library`, or replaces the one with its id.
void putEntityType(EditBuilder& edit, Object type, const std::string& library);
/// Brings each linked type up to date. One whose library cannot be read stays as it is.
void updateEntityTypes(EditBuilder& edit, const std::string& folder, const FileSystem& files);

} // namespace jw::inline project
