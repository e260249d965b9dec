#pragma once

#include "game/level/objects/object.h"

#include <set>

/// An entity type is merged part by part. A part is named by an attribute's key, or by "property.NAME" for a field.
namespace jw::inline document {

using TypeParts = std::set<std::string>;

/// Where two versions of a type differ. Where each is kept, and what it is linked to, does not count.
TypeParts differingParts(const Object& a, const Object& b);
/// `type` with those parts as `from` has them, or lacks them.
Object withParts(Object type, const Object& from, const TypeParts& parts);
/// `type` with the link and the place in its level that `other` has.
Object inPlaceOf(Object type, const Object& other);
/// `mine` with what they have changed since `ancestor`, but for the parts that both have changed.
Object mergedType(const Object& ancestor, const Object& mine, const Object& theirs);
/// The parts that both have changed, and not alike.
TypeParts conflictingParts(const Object& ancestor, const Object& mine, const Object& theirs);
/// What the inspector calls it.
std::string partTitle(const std::string& part);
/// As the file spells it; nothing if the type lacks that part.
std::optional<std::string> partValue(const Object& type, const std::string& part);

} // namespace jw::inline document
