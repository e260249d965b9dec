#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/project/prefab_files.h"
#include "game/project/project_files.h"

/// What makes a stored level the one that the window, the commands and the runtime library all see.
namespace jw::inline project {

/// Brings prefab instances up to date with their files; `folder` is the level's. Whatever cannot be had stays as it is
/// stored. Returns a warning for each instance whose prefab is there but cannot be used.
Problems followPrefabs(EditBuilder& edit, const std::string& folder, PrefabFiles& prefabs);
/// The same with the shared types and with the project that lists it, if any, for a level that was just read.
Problems bringUpToDate(Level& level, const std::string& folder, const FileSystem& files,
                       const ProjectFile* project = nullptr);

} // namespace jw::inline project
