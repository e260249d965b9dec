#pragma once

#include "game/level/problem.h"
#include "game/level/project_file.h"

namespace jw::inline xml {

/// The newest version of the project file that this build knows.
inline constexpr int projectVersion = 1;
/// How far from the origin of the world map a level may lie, in metres.
inline constexpr double worldMapReach = 1e9;
/// The `place` of a listed level's foreign node that stands in front of it, as a heading does, and moves with it.
inline constexpr std::size_t placeInFront = static_cast<std::size_t>(-1);

/// Reads UTF-8. Fails only if the text is no project that this version can hold. Unknown names and bad values are kept;
/// the root's are in the settings of `shared`.
Result<Project> readProject(std::string_view utf8);
/// The canonical text: the levels, then what they share.
std::string writeProject(const Project& project);

/// As writeLevel(), for a level that a project lists: its player also says each of its `stated` keys.
std::string writeListedLevel(const Level& level);

} // namespace jw::inline xml
