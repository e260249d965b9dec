#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/project/project_files.h"

/// A loaded level contains what its project shares, marked by Extras::inheritance. Its file has only the rest.
namespace jw::inline project {

/// What stands or falls with the object between a level and its project: a material, tileset or type alone, the sounds
/// or looks with its `for`, or the sprites of the player's skin. Empty for anything else.
Handles sharedWith(const Level& level, Handle handle);
/// Whether that is not empty.
bool isShareable(const Level& level, Handle handle);
/// Those of `level` that stand for the same as that object of `other`.
Handles counterpartsIn(const Level& level, const Level& other, Handle handle);
/// Whether it is the project's, unchanged. A player never is: see ownFeel().
bool isInherited(const Level& level, Handle handle);
/// Whether that property of a player is one that a project shares.
bool isFeel(std::string_view key);
/// The keys of the player's feel that are the level's own, and do not follow the project.
std::vector<std::string> ownFeel(const Object& player);

/// Brings in what the project shares, and drops what it has ceased to. `folder` is the level's. The level gives up its
/// own in place of each of `yielding`, which may be its player.
void followProject(EditBuilder& edit, const std::string& folder, const ProjectFile& project, const FileSystem& files,
                   std::span<const Handle> yielding = {});
/// Makes all that the level inherits its own.
void leaveProject(EditBuilder& edit);
bool inheritsAnything(const Level& level);

/// The level as its file is to have it, for writeListedLevel().
Level withoutInherited(Level level);
/// The level as it is away from its project.
Level standingAlone(Level level);

} // namespace jw::inline project
