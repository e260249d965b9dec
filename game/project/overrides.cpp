#include "game/project/overrides.h"

#include "game/level/objects/parts.h"

#include <algorithm>

namespace jw::inline project {
namespace {

/// An instance's members are moved step by step, and the prefab's in one go, so the last digits may differ.
bool nearlySame(const PropertyInfo& property, const Value& a, const Value& b) {
    const auto near = [&property](double one, double other) {
        return std::abs(property.unit == Unit::Degrees ? std::remainder(one - other, 360) : one - other) < 5e-5;
    };
    const bool placing =
        property.unit == Unit::Metres || property.unit == Unit::Degrees || property.unit == Unit::JointTravel;
    if (placing && std::holds_alternative<double>(a) && std::holds_alternative<double>(b))
        return near(std::get<double>(a), std::get<double>(b));
    if (const auto* points = std::get_if<Points>(&a))
        return std::ranges::equal(*points, std::get<Points>(b),
                                  [&](Vec2 p, Vec2 q) { return near(p.x, q.x) && near(p.y, q.y); });
    return a == b;
}

/// Tells `follows` each key at which `kept` differs from `fresh`, and takes the fresh value if it says yes.
template <class Owner, class Follows>
void mergeOwner(Owner& kept, const Owner& fresh, const std::string& prefix, const Follows& follows) {
    for (const Property<Owner>& property : propertiesOf(fresh)) {
        if (property.same(kept, fresh) || (property.internal && property.targets == 0))
            continue;
        const Value value = property.get(fresh);
        if (!nearlySame(property, property.get(kept), value) && follows(prefix + std::string(property.key)))
            setProperty(kept, property, value);
    }
    if constexpr (requires { kept.extras; }) {
        std::vector<CustomProperty> merged;
        const auto named = [](const Owner& owner, const std::string& name) {
            const auto found = std::ranges::find(owner.extras->properties, name, &CustomProperty::name);
            return found == owner.extras->properties.end() ? nullptr : &*found;
        };
        for (const CustomProperty& own : kept.extras->properties) {
            const CustomProperty* theirs = named(fresh, own.name);
            if ((theirs && *theirs == own) || !follows(prefix + "property." + own.name))
                merged.push_back(own);
            else if (theirs)
                merged.push_back(*theirs);
        }
        for (const CustomProperty& theirs : fresh.extras->properties) {
            if (!named(kept, theirs.name) && follows(prefix + "property." + theirs.name))
                merged.push_back(theirs);
        }
        if (merged != kept.extras->properties)
            kept.extras.edit().properties = std::move(merged);
    }
}

template <class Follows> Object mergedMember(Object kept, const Object& fresh, const Follows& follows) {
    if (kept.kind() != fresh.kind() || (kept.as<Zone>() && kept.as<Zone>()->type != fresh.as<Zone>()->type)) {
        if (!follows("kind"))
            return kept;
        kept.data = fresh.data;
    }
    // A group's own place means nothing, and stays behind when it is moved.
    mergeOwner(kept, fresh, "", [&](const std::string& key) {
        return (kept.kind() != Kind::Group || (key != "x" && key != "y" && key != "angle")) && follows(key);
    });
    visitParts(kept, [&]<class Part>(std::vector<Part>& own) {
        visitParts(fresh, [&]<class Same>(const std::vector<Same>& theirs) {
            if constexpr (std::is_same_v<Part, Same>) {
                const auto element = [](const Part& part) { return partElement(part); };
                if (!std::ranges::equal(own, theirs, {}, element, element)) {
                    if (follows("parts"))
                        own = theirs;
                    return;
                }
                for (std::size_t i = 0; i < own.size(); ++i)
                    mergeOwner(own[i], theirs[i], "part." + std::to_string(i) + '.', follows);
            }
        });
    });
    return kept;
}

} // namespace

std::vector<std::string> differingKeys(const Object& a, const Object& b) {
    std::vector<std::string> keys;
    mergedMember(a, b, [&keys](std::string key) {
        keys.push_back(std::move(key));
        return false;
    });
    std::ranges::sort(keys);
    return keys;
}

bool isOverridden(std::span<const std::string> overrides, const std::string& key) {
    // A member that has changed one of its shapes keeps them when the prefab's list of shapes changes. Cells are
    // places in the list of materials, so that stays with them.
    return std::ranges::any_of(overrides, [&key](const std::string& own) {
        return own == key || (own == "parts" && key.starts_with("part.")) ||
               (key == "parts" && own.starts_with("part.")) || (key == "materials" && own.starts_with("part"));
    });
}

Object followed(const Object& member, const Object& fresh) {
    return mergedMember(member, fresh,
                        [&](const std::string& key) { return !isOverridden(member.extras->overrides, key); });
}

} // namespace jw::inline project
