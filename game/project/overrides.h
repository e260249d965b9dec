#pragma once

#include "game/level/objects/object.h"

#include <span>

/// An override is the key of an attribute, "part.N.KEY" for one of a shape or wire, "parts" for their whole list, or
/// "property.NAME" for a custom property.
namespace jw::inline project {

/// Where two versions of a member differ by more than rounding, in sorted order.
std::vector<std::string> differingKeys(const Object& a, const Object& b);

/// Whether those overrides keep a member from following its prefab at that key.
bool isOverridden(std::span<const std::string> overrides, const std::string& key);

/// The member as the prefab now has it, but for its own overrides.
Object followed(const Object& member, const Object& fresh);

} // namespace jw::inline project
