#pragma once

#include "game/level/properties/property.h"

/// Every attribute, choice and element says which version of the format brought it. A file is read with the names of
/// its own version, and written as the oldest version that can say it.
namespace jw::inline level {

/// The newest that this build knows.
inline constexpr int formatVersion = 2;

/// Of the element of an object or of a part. It is 1 for a name that is not ours.
int versionOfElement(std::string_view element);
/// The oldest version in which that property can have that value.
int versionOf(const PropertyInfo& property, const Value& value);
/// The oldest version that holds all that the level uses.
int versionOf(const Level& level);

/// Null if it has no such property in a file of that version.
template <class Owner> const Property<Owner>* findProperty(const Owner& owner, std::string_view key, int version) {
    const Property<Owner>* property = findProperty(owner, key);
    return property && property->since <= version ? property : nullptr;
}

} // namespace jw::inline level
