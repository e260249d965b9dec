#include "editor/formats/tmx/record_fields.h"

#include "editor/formats/tmx/import/level_builder.h"
#include "game/level/properties/values.h"
#include "game/level/properties/versions.h"

#include <QByteArray>
#include <QString>

#include <algorithm>

namespace jw::inline formats::tmx {
namespace {

/// Goes before a custom property's name where that is also one of ours.
constexpr std::string_view customPrefix = "custom:";

/// Tiled takes a file's path for a URL and tidies it, which only a plain one survives.
bool isPlainPath(std::string_view path) {
    return !path.empty() && !path.starts_with('/') && std::ranges::all_of(path, [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               std::string_view("-_./").find(c) != std::string_view::npos;
    });
}

/// A typed field only for text in the one spelling that comes back from Tiled.
Field fieldOf(FieldType type, const std::string& text) {
    const bool typed = type == FieldType::Number   ? formatNumber(parseNumber(text).value_or(0) + 0.0) == text
                       : type == FieldType::Bool   ? text == "true" || text == "false"
                       : type == FieldType::Colour ? formatColour(parseColour(text).value_or(Colour())) == text
                                                   : type == FieldType::File && isPlainPath(text);
    return typed ? Field{type, text} : Field{FieldType::String, shownText(text)};
}

FieldType fieldTypeOf(const PropertyInfo& property) {
    switch (property.type) {
    case ValueType::Number:
    case ValueType::Integer:
    case ValueType::Bits: return FieldType::Number;
    case ValueType::Flag: return FieldType::Bool;
    case ValueType::Colour: return FieldType::Colour;
    default: return property.key == "image" ? FieldType::File : FieldType::String;
    }
}

FieldType fieldTypeOf(CustomType type) {
    return type == CustomType::Number   ? FieldType::Number
           : type == CustomType::Bool   ? FieldType::Bool
           : type == CustomType::Colour ? FieldType::Colour
                                        : FieldType::String;
}

template <class Owner> bool isShownAsField(std::string_view key) {
    return std::is_same_v<Owner, Settings> || !isFigureKey(key);
}

std::string fieldNameFor(const CustomProperty& property, const IsTaken& isTaken) {
    const std::string name = shownText(property.name);
    return name.empty() || isTaken(name) || name.starts_with(customPrefix) ? std::string(customPrefix) + name : name;
}

} // namespace

template <class Owner> void putOwnFields(Fields& fields, const Owner& owner, const Owner& defaults) {
    for (const Property<Owner>& property : propertiesOf(owner))
        if (!property.same(owner, defaults) && isShownAsField<Owner>(property.key))
            fields[std::string(property.key)] = fieldOf(fieldTypeOf(property), formatValue(property.get(owner)));
}

template <class Owner>
void takeOwnFields(Owner& owner, const Owner& defaults, const Fields& now, const Fields& before) {
    const auto propertyFor = [&](const std::string& key) {
        return isShownAsField<Owner>(key) ? findProperty(owner, key) : nullptr;
    };
    for (const auto& [key, field] : before)
        if (const Property<Owner>* property = now.contains(key) ? nullptr : propertyFor(key))
            setProperty(owner, *property, property->get(defaults));
    for (const auto& [key, field] : now) {
        const auto old = before.find(key);
        const Property<Owner>* property =
            old != before.end() && old->second.value == field.value ? nullptr : propertyFor(key);
        if (!property)
            continue;
        const std::optional<Value> value = parseValue(*property, field.value);
        // As in a level's file, text that is no value leaves the table's default, whatever the class implies.
        setProperty(owner, *property, value ? *value : property->get(defaultsOf(owner)));
        if (!value)
            editForeign(owner).attributes.push_back({key, field.value, true});
    }
}

template void putOwnFields(Fields&, const Object&, const Object&);
template void putOwnFields(Fields&, const Shape&, const Shape&);
template void putOwnFields(Fields&, const Settings&, const Settings&);
template void putOwnFields(Fields&, const TileImage&, const TileImage&);
template void takeOwnFields(Object&, const Object&, const Fields&, const Fields&);
template void takeOwnFields(Shape&, const Shape&, const Fields&, const Fields&);
template void takeOwnFields(Settings&, const Settings&, const Fields&, const Fields&);

void putCustomFields(Fields& fields, const Extras& extras, const IsTaken& isTaken) {
    for (const CustomProperty& property : extras.properties)
        fields[fieldNameFor(property, isTaken)] = fieldOf(fieldTypeOf(property.type), property.value);
}

void takeCustomFields(SharedValue<Extras>& extras, const Fields& now, const Fields& before, const IsTaken& isTaken) {
    std::vector<CustomProperty> properties;
    for (const CustomProperty& property : extras->properties) {
        const std::string name = fieldNameFor(property, isTaken);
        const auto field = now.find(name);
        if (field == now.end())
            continue;
        CustomProperty& kept = properties.emplace_back(property);
        const Field& old = before.find(name)->second;
        if (field->second.type != old.type)
            kept.type = customPropertyFor(name, field->second).type;
        if (field->second != old)
            kept.value = field->second.value;
    }
    for (const auto& [name, field] : now)
        if (!isTaken(name) && !before.contains(name))
            properties.push_back(
                customPropertyFor(name.starts_with(customPrefix) ? name.substr(customPrefix.size()) : name, field));
    if (properties != extras->properties)
        extras.edit().properties = std::move(properties);
}

void renameLaterFields(MapObject& object, int version) {
    const std::optional<Object> blank = version < formatVersion ? objectForElement(object.type) : std::nullopt;
    if (!blank)
        return;
    for (const Property<Object>& property : propertiesOf(*blank)) {
        if (const auto found = property.since > version ? object.fields.find(property.key) : object.fields.end();
            found != object.fields.end()) {
            object.fields[std::string(customPrefix) + found->first] = found->second;
            object.fields.erase(found);
        }
    }
}

bool isFigureKey(std::string_view key) {
    constexpr std::array<std::string_view, 8> keys{"name", "x", "y", "angle", "width", "height", "points", "radius"};
    return std::ranges::find(keys, key) != keys.end();
}

std::optional<Value> fittingValue(const PropertyInfo& property, std::string_view text) {
    std::optional<Value> value = parseValue(property, text);
    const double* number = value ? std::get_if<double>(&*value) : nullptr;
    return number && !property.range.contains(*number) ? std::nullopt : value;
}

std::string shownText(std::string_view text) {
    QString shown = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    for (QChar& c : shown)
        if ((c < u' ' && c != u'\n') || c.unicode() >= 0xfffe || c.unicode() == 0xfeff)
            c = u' ';
    return shown.toStdString();
}

std::string escaped(std::string_view text) {
    const QByteArray plain = " !\"#$&'()*+,/:;<=>?@[\\]^`{|}";
    return QByteArray(text.data(), static_cast<qsizetype>(text.size())).toPercentEncoding(plain).toStdString();
}

std::string unescaped(std::string_view text) {
    return QByteArray::fromPercentEncoding({text.data(), static_cast<qsizetype>(text.size())}).toStdString();
}

} // namespace jw::inline formats::tmx
