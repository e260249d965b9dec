#include "editor/operations/custom_properties.h"

#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QStringList>

#include <algorithm>

namespace jw::inline operations {
namespace {

/// The entity type that gives a marker or a region its fields.
const Object* entityTypeFor(const Level& level, const Object& object) {
    const Marker* marker = object.as<Marker>();
    const Region* region = object.as<Region>();
    const Object* type = marker ? level.find(marker->type) : region ? level.find(region->type) : nullptr;
    return type && type->kind() == Kind::EntityType ? type : nullptr;
}

bool suitsCustomType(const Level& level, const CustomProperty& declared, const std::string& text) {
    switch (declared.type) {
    case CustomType::String: break;
    case CustomType::Number: return parseNumber(text).has_value();
    case CustomType::Bool: return parseFlag(text).has_value();
    case CustomType::Colour: return parseColour(text).has_value();
    case CustomType::Choice: return toQt(declared.choices).split('|').contains(toQt(text));
    case CustomType::Object: return level.find(text) != nullptr;
    }
    return true;
}

} // namespace

const CustomProperty* customNamed(const CustomList& list, const std::string& name) {
    const auto found = std::ranges::find(list, name, &CustomProperty::name);
    return found == list.end() ? nullptr : &*found;
}

CustomOwner customOwnerOf(const Level& level, const Object& object) {
    const Object* type = entityTypeFor(level, object);
    return {&object.extras->properties, type ? &type->extras->properties : nullptr};
}

void putCustomProperty(EditBuilder& edit, const Handles& handles, const std::string& name,
                       const std::optional<CustomProperty>& wanted) {
    const auto put = [&](SharedValue<Extras>& extras, const CustomProperty* inherited) {
        CustomList& list = extras.edit().properties;
        const auto own = std::ranges::find(list, name, &CustomProperty::name);
        if (!wanted || (inherited && inherited->value == wanted->value)) {
            std::erase_if(list, [&](const CustomProperty& p) { return p.name == name; });
        } else if (own == list.end()) {
            list.push_back({name, wanted->type, wanted->value, wanted->choices, {}});
        } else {
            *own = {name, wanted->type, wanted->value, wanted->choices, own->foreign};
        }
    };
    if (handles.empty())
        put(edit.settings().extras, nullptr);
    for (const Handle handle : handles)
        if (edit.level().contains(handle))
            put(edit.change(handle).extras, customOwnerOf(edit.level(), edit.level()[handle]).fromType(name));
}

void redefineCustom(const Level& level, SharedValue<Extras>& extras, const std::string& name,
                    const CustomProperty& like) {
    for (CustomProperty& own : extras.edit().properties) {
        if (own.name != name)
            continue;
        const bool keepsValue =
            (own.type == like.type && own.choices == like.choices) || suitsCustomType(level, like, own.value);
        own = {like.name, like.type, keepsValue ? own.value : like.value, like.choices, own.foreign};
    }
}

Handles withOverriders(const Level& level, const Handles& handles, const std::string& name) {
    Handles owners = handles;
    for (const Handle handle : handles)
        for (const Handle user : level.referrers(level[handle].id))
            if (entityTypeFor(level, level[user]) == &level[handle] &&
                customNamed(level[user].extras->properties, name))
                owners.push_back(user);
    return owners;
}

} // namespace jw::inline operations
