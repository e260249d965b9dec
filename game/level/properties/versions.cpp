#include "game/level/properties/versions.h"

#include "game/level/input_script.h"
#include "game/level/objects/parts.h"

#include <algorithm>

namespace jw::inline level {
namespace {

constexpr std::string_view elementsOfVersion2[] = {"material", "terrain", "pinned", "rule",        "door",   "key",
                                                   "gate",     "lever",   "sign",   "camera-zone", "walker", "turret",
                                                   "logic",    "speaker", "sound",  "look"};

bool hasLaterChoice(const PropertyInfo& property) {
    return std::ranges::any_of(property.choices, [](const Choice& choice) { return choice.since > 1; });
}

template <class Owner> int versionOfRows(const Owner& owner) {
    int version = 1;
    for (const Property<Owner>& property : propertiesOf(owner)) {
        if ((property.since > 1 || hasLaterChoice(property)) && !property.same(owner, defaultsOf(owner)))
            version = std::max(version, versionOf(property, property.get(owner)));
    }
    // A bad value is saved as it stood, and must be read as ours again.
    for (const ForeignAttribute& kept : foreignOf(owner).attributes) {
        if (isStillUnread(owner, kept))
            version = std::max(version, findProperty(owner, kept.key)->since);
    }
    if constexpr (requires { owner.extras; }) {
        for (const CustomProperty& custom : owner.extras->properties)
            version = std::max(version, versionOfRows(custom));
    }
    return version;
}

int versionOfObject(const Object& object) {
    if (object.as<Verbatim>())
        return 1;
    int version = std::max(versionOfElement(elementName(object)), versionOfRows(object));
    if (const auto* run = object.as<Run>(); run && namesButton(run->input, Button::Dash))
        version = 2;
    visitParts(object, [&version](const auto& parts) {
        for (const auto& part : parts)
            version = std::max({version, versionOfElement(partElement(part)), versionOfRows(part)});
    });
    return version;
}

} // namespace

int versionOfElement(std::string_view element) { return std::ranges::count(elementsOfVersion2, element) > 0 ? 2 : 1; }

int versionOf(const PropertyInfo& property, const Value& value) {
    for (const Choice& choice : property.choices) {
        if (choice.key == std::get<std::string>(value))
            return std::max(property.since, choice.since);
    }
    return property.since;
}

int versionOf(const Level& level) {
    int version = versionOfRows(level.settings());
    for (const Handle handle : level.handles()) {
        if (version == formatVersion)
            break;
        version = std::max(version, versionOfObject(level[handle]));
    }
    return version;
}

} // namespace jw::inline level
