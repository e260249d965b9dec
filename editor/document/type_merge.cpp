#include "editor/document/type_merge.h"

#include "game/hosts/qt/words.h"
#include "game/level/properties/property.h"

#include <algorithm>
#include <map>

namespace jw::inline document {
namespace {

constexpr std::string_view fieldPrefix = "property.";
/// Whatever the file holds for a type that this version has no place for.
constexpr const char* foreignPart = "xml";

/// By part. A name that is repeated keeps all its fields.
std::map<std::string, std::vector<CustomProperty>> fieldsByPart(const Object& type) {
    std::map<std::string, std::vector<CustomProperty>> fields;
    for (const CustomProperty& field : type.extras->properties)
        fields[std::string(fieldPrefix) + field.name].push_back(field);
    return fields;
}

bool isSharedAttribute(const PropertyInfo& property) { return !property.internal && property.key != "library"; }

} // namespace

TypeParts differingParts(const Object& a, const Object& b) {
    TypeParts parts;
    for (const Property<Object>& property : propertiesOf(a)) {
        if (isSharedAttribute(property) && !property.same(a, b))
            parts.emplace(property.key);
    }
    auto unmatched = fieldsByPart(b);
    for (const auto& [part, fields] : fieldsByPart(a)) {
        if (const auto other = unmatched.extract(part); !other || other.mapped() != fields)
            parts.insert(part);
    }
    for (const auto& field : unmatched)
        parts.insert(field.first);
    if (a.extras->foreign != b.extras->foreign)
        parts.insert(foreignPart);
    return parts;
}

Object withParts(Object type, const Object& from, const TypeParts& parts) {
    for (const Property<Object>& property : propertiesOf(from)) {
        if (parts.contains(std::string(property.key)))
            property.set(type, property.get(from));
    }
    if (parts.contains(foreignPart))
        type.extras.edit().foreign = from.extras->foreign;
    // A field that is replaced keeps its place, and one that is new goes last.
    auto waiting = fieldsByPart(from);
    std::vector<CustomProperty> fields;
    const auto take = [&](const CustomProperty& field) {
        const std::string part = std::string(fieldPrefix) + field.name;
        if (!parts.contains(part))
            return false;
        if (const auto taken = waiting.extract(part))
            fields.insert(fields.end(), taken.mapped().begin(), taken.mapped().end());
        return true;
    };
    for (const CustomProperty& field : type.extras->properties) {
        if (!take(field))
            fields.push_back(field);
    }
    std::ranges::for_each(from.extras->properties, take);
    type.extras.edit().properties = std::move(fields);
    return type;
}

Object inPlaceOf(Object type, const Object& other) {
    type.as<EntityType>()->library = other.as<EntityType>()->library;
    type.parent = other.parent;
    type.rank = other.rank;
    type.line = other.line;
    return type;
}

Object mergedType(const Object& ancestor, const Object& mine, const Object& theirs) {
    const TypeParts byMe = differingParts(ancestor, mine);
    if (byMe.empty())
        return inPlaceOf(theirs, mine);
    TypeParts byThem = differingParts(ancestor, theirs);
    std::erase_if(byThem, [&byMe](const std::string& part) { return byMe.contains(part); });
    return withParts(mine, theirs, byThem);
}

TypeParts conflictingParts(const Object& ancestor, const Object& mine, const Object& theirs) {
    TypeParts parts = differingParts(mine, theirs);
    const TypeParts byMe = differingParts(ancestor, mine);
    const TypeParts byThem = differingParts(ancestor, theirs);
    std::erase_if(parts, [&](const std::string& part) { return !byMe.contains(part) || !byThem.contains(part); });
    return parts;
}

std::string partTitle(const std::string& part) {
    if (part.starts_with(fieldPrefix))
        return part.substr(fieldPrefix.size());
    const Property<Object>* property = findProperty(Object::of(Kind::EntityType), part);
    return translated(property ? property->label : JW_TEXT("Comments and unknown XML")).toStdString();
}

std::optional<std::string> partValue(const Object& type, const std::string& part) {
    if (const Property<Object>* property = findProperty(type, part))
        return formatValue(property->get(type));
    if (part == foreignPart)
        return "…";
    const auto fields = fieldsByPart(type).extract(part);
    return fields ? std::optional(fields.mapped().front().value) : std::nullopt;
}

} // namespace jw::inline document
