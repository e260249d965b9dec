#pragma once

#include "game/level/level.h"

/// Groups and instances that are absent until a wire spawns them.
namespace jw::inline level {

/// 0 for what is no such group.
int spawnsOf(const Object& object);
/// Every group and instance that spawns.
Handles spawningGroups(const Level& level);
/// The nearest one that holds the object, or Handle::None.
Handle spawningGroupOf(const Level& level, Handle handle);
/// What comes and goes with a group: what it holds at any depth, with their joints and riders wherever those lie.
/// The player and painted ground stay as they are.
Handles spawnedWith(const Level& level, Handle group);
/// Pictures are not: every copy is drawn from the originals.
inline bool isCopiedBySpawning(const Object& object) {
    return object.is(Trait::Simulated) || object.is(Trait::Container);
}

} // namespace jw::inline level
