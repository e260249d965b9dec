#pragma once

#include "game/project/prefab_files.h"

namespace jw::inline project {

/// What must follow a designer's edit to `level`, so that bringing its instances up to date changes nothing: overrides
/// and removals noted, members that left unlinked, and the members of an instance whose own place or prefab was changed
/// brought along.
Edit instanceNotes(const Level& level, const Edit& edit, const std::string& folder, PrefabFiles& files);

} // namespace jw::inline project
