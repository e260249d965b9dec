#pragma once

#include "game/project/inheritance.h"

/// Moves things between a level and its project. A handle stands for all that goes with its object: see sharedWith().
/// The player stands for its feel and its skin.
namespace jw::inline project {

/// Whether the level has something of its own there that a project could share.
bool canShare(const Level& level, Handle handle);
/// Whether the project has something to put in its place, too.
bool canUseProjects(const Level& level, Handle handle, const Project& project);

/// The objects that go to the project with those: a material takes its tileset along.
Handles toShare(const Level& level, std::span<const Handle> handles);
/// The objects that give way to the project's with those.
Handles toYield(const Level& level, std::span<const Handle> handles, const Project& project);
/// Puts copies of `handles` of `from` in place of their counterparts in the level of `edit`, as its own. `rebase` makes
/// a copy's paths hold there.
void putCopies(EditBuilder& edit, const Level& from, std::span<const Handle> handles,
               const std::function<void(Object&)>& rebase = {});
/// The inherited materials, tilesets and types without which the level would have errors.
Handles neededFromProject(const Level& level);

} // namespace jw::inline project
