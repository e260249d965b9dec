#pragma once

#include "game/level/edits/edit_builder.h"

#include <functional>

namespace jw::inline level {

/// Visits each id that the object names: its parent, bodies, joints, carrier, targets, type and custom references.
void forEachReference(const Object& object, const std::function<void(const std::string& id)>& visit);
/// The same, to change them. An id that is made empty is no reference any more; its wire or list entry goes.
void rewriteReferences(Object& object, const std::function<void(std::string& id)>& rewrite);
/// Visits each file that the object names, to change it. Paths are relative to the level, with "/".
void rewriteFiles(Object& object, const std::function<void(std::string& path)>& rewrite);
void forEachFile(const Object& object, const std::function<void(const std::string& path)>& visit);

/// The handles, and all that their containers hold at any depth, in the order of the file.
Handles withDescendants(const Level& level, std::span<const Handle> handles);
/// The containers round an object, nearest first. Ends at a missing parent or a cycle.
Handles ancestors(const Level& level, Handle handle);

/// Removes the objects with what cannot be without them: their contents, joints, gears and sprites.
/// Zones that rode on them stay where they are, and wires to them go.
void removeWithDependants(EditBuilder& edit, std::span<const Handle> handles);

/// An id such as "crate-k3x9q2fd", random enough that branches merge without a clash.
std::string randomId(std::string_view prefix);
/// The same, with the prefix taken from the kind of object.
std::string randomIdFor(const Object& object);
/// Makes the ids that this thread gets from now on repeat from that seed, as a test of a whole session needs.
void seedRandomIds(std::uint64_t seed);

} // namespace jw::inline level
