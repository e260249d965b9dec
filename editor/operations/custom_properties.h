#pragma once

#include "game/level/edits/edit_builder.h"

/// The designer's own data on objects, on shapes, and with no handles on the level itself.
namespace jw::inline operations {

using CustomList = std::vector<CustomProperty>;

/// Null if the list has none of that name.
const CustomProperty* customNamed(const CustomList& list, const std::string& name);

/// One owner's own properties, and those that it has from its type.
struct CustomOwner {
    const CustomList* own;
    const CustomList* inherited = nullptr;

    const CustomProperty* fromType(const std::string& name) const {
        return inherited ? customNamed(*inherited, name) : nullptr;
    }
    const CustomProperty* find(const std::string& name) const {
        const CustomProperty* mine = customNamed(*own, name);
        return mine ? mine : fromType(name);
    }
};

CustomOwner customOwnerOf(const Level& level, const Object& object);

/// Gives each owner that property, or with nothing takes it away. What equals its type's default is not stored.
void putCustomProperty(EditBuilder& edit, const Handles& handles, const std::string& name,
                       const std::optional<CustomProperty>& wanted);
/// Gives the property of that name the name and type of `like`, and its value too unless its own still suits.
void redefineCustom(const Level& level, SharedValue<Extras>& extras, const std::string& name,
                    const CustomProperty& like);
/// Those objects, and the markers and regions of the entity types among them that have their own value for a field.
Handles withOverriders(const Level& level, const Handles& handles, const std::string& name);

} // namespace jw::inline operations
