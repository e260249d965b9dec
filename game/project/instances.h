#pragma once

#include "game/level/edits/edit_builder.h"
#include "game/project/prefab_files.h"

namespace jw::inline project {

/// The nearest instance round an object, or Handle::None.
Handle instanceOf(const Level& level, Handle handle);
/// How many objects bringing an instance up to date with that prefab adds, at most.
std::size_t missingMembers(const Level& level, const Object& instance, const Prefab& prefab);
Problem tooManyObjects(const std::string& prefab);
/// Makes a member an ordinary object.
void unlinkMember(Object& object);
void makePlainGroup(Object& container);

/// Adds an instance with its members. `folder` is the level's. `instance` gives the id, parent and place.
Result<Handle> placeInstance(EditBuilder& edit, const std::string& folder, Object instance, PrefabFiles& files);
/// Brings every instance up to date. Those whose prefab cannot be had stay as they are, with a warning each.
Problems updateInstances(EditBuilder& edit, const std::string& folder, PrefabFiles& files);
/// Forgets their overrides and removals. Gives the first failure, and goes on with the rest.
Failure revertInstances(EditBuilder& edit, std::span<const Handle> instances, const std::string& folder,
                        PrefabFiles& files);
/// Makes every instance of one prefab name another. Both are paths as the level stores them.
void relinkInstances(EditBuilder& edit, const std::string& from, const std::string& to);
/// Makes an instance a plain group.
void detachInstance(EditBuilder& edit, Handle instance);

} // namespace jw::inline project
