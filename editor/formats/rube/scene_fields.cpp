#include "editor/formats/rube/scene_fields.h"

#include "editor/formats/rube/single_precision.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace jw::inline formats::rube {
namespace {

constexpr const char* notANumber = JW_TEXT("\"%1\" must be a number or 8 hexadecimal digits, not %2.");
constexpr const char* notFinite = JW_TEXT("\"%1\" must be a finite 32-bit number, not %2.");
constexpr const char* notWhole = JW_TEXT("\"%1\" must be a whole number within its range, not %2.");
constexpr const char* notAVector = JW_TEXT("\"%1\" must be 0 or an object with x and y, not %2.");
constexpr const char* notAnObject = JW_TEXT("\"%1\" must be an object, not %2.");
constexpr const char* notAColour = JW_TEXT("\"%1\" must be a list of four numbers from 0 to 255, not %2.");
constexpr const char* itemNotAnObject = JW_TEXT("An object was expected here, not %1.");
constexpr const char* unevenPoints = JW_TEXT("\"%1\" has %2 x values but %3 y values.");
constexpr const char* tooManyPoints = JW_TEXT("\"%1\" has more than %2 points.");
constexpr const char* noSuchIndex = JW_TEXT("\"%1\" is %2, but the list that it counts in has %3 items, from 0 on.");
constexpr const char* nullNumber = JW_TEXT("\"%1\" is null, and was taken as %2.");
constexpr const char* highBitsDropped = JW_TEXT("Only the first 16 collision categories of \"%1\" are kept.");
constexpr const char* vectorSplit = JW_TEXT("The vector property \"%1\" became the numbers \"%1.x\" and \"%1.y\".");
constexpr const char* propertyDropped = JW_TEXT("The property \"%1\" has no value of a known type and was left out.");

std::optional<double> fromHexBits(std::string_view text) {
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 8 || std::from_chars(text.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    return std::bit_cast<float>(bits);
}

/// With a decimal point, which tells an export that the property was a float and not an int.
std::string floatSpelling(double value) {
    const std::string text = formatNumber(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

} // namespace

Fields::Fields(const Json& json, Findings& findings, std::string id)
    : json_(json), findings_(findings), id_(std::move(id)) {
    if (json.type != Json::Type::Object)
        fail({}, "bad-value", {itemNotAnObject, {spelledJson(json)}});
}

int Fields::lineOf(std::string_view key) const {
    const Json* value = key.empty() ? nullptr : json_.find(key);
    return value ? value->line : json_.line;
}

void Fields::note(std::string_view key, Message message) const {
    findings_.notes.push_back({Severity::Warning, "not-imported", std::move(message), lineOf(key), id_});
}

void Fields::fail(std::string_view key, std::string_view code, Message message) const {
    if (!findings_.failure)
        findings_.failure = Problem{Severity::Error, code, std::move(message), lineOf(key)};
}

double Fields::numberIn(const Json& value, std::string_view key) const {
    const std::optional<double> number = value.type == Json::Type::Number ? value.number : fromHexBits(value.text);
    if (number && std::abs(*number) < 3.4028236e38)
        return single(
            std::clamp<double>(*number, -std::numeric_limits<float>::max(), std::numeric_limits<float>::max()));
    findings_.refuse(value, key, number ? notFinite : notANumber);
    return 0;
}

double Fields::number(std::string_view key, double absent) const {
    const Json* value = json_.find(key);
    // JavaScript writes that for a number that is not finite.
    if (!value && std::ranges::find(json_.items, key, &Json::key) != json_.items.end())
        note(key, {nullNumber, {std::string(key), formatNumber(absent)}});
    return value ? numberIn(*value, key) : absent;
}

double Fields::degrees(std::string_view key) const { return singleDegrees(number(key)); }

double Fields::wholeNumber(std::string_view key, double absent, double low, double high) const {
    const Json* value = findings_.member(json_, key, Json::Type::Number, notWhole);
    if (!value)
        return absent;
    if (value->number == std::floor(value->number) && value->number >= low && value->number <= high)
        return value->number;
    findings_.refuse(*value, key, notWhole);
    return absent;
}

int Fields::integer(std::string_view key, int absent) const {
    return static_cast<int>(wholeNumber(key, absent, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

std::uint16_t Fields::bits(std::string_view key, std::uint16_t absent) const {
    const auto all =
        static_cast<std::uint32_t>(static_cast<std::int64_t>(wholeNumber(key, absent, -0x1p31, 0x1p32 - 1)));
    if (all >> 16 != 0 && all >> 16 != 0xffff)
        note(key, {highBitsDropped, {std::string(key)}});
    return static_cast<std::uint16_t>(all);
}

Vec2 Fields::vector(std::string_view key) const {
    const Json* value = json_.find(key);
    if (!value || (value->type == Json::Type::Number && value->number == 0))
        return {};
    if (!findings_.member(json_, key, Json::Type::Object, notAVector))
        return {};
    const Fields parts = inner(*value);
    return {parts.number("x"), parts.number("y")};
}

Points Fields::points(std::string_view key) const {
    const Fields lists = object(key);
    const std::span<const Json> xs = lists.list("x");
    const std::span<const Json> ys = lists.list("y");
    Points all;
    if (xs.size() != ys.size())
        fail(key, "bad-value",
             {unevenPoints, {std::string(key), std::to_string(xs.size()), std::to_string(ys.size())}});
    else if (xs.size() > limits::outlineVertices)
        fail(key, "too-large", {tooManyPoints, {std::string(key), std::to_string(limits::outlineVertices)}});
    else
        for (std::size_t i = 0; i < xs.size(); ++i)
            all.push_back({numberIn(xs[i], "x"), numberIn(ys[i], "y")});
    return all;
}

Colour Fields::colour(std::string_view key) const {
    if (!has(key))
        return {};
    const std::span<const Json> parts = list(key);
    const auto isByte = [](const Json& part) {
        return part.type == Json::Type::Number && part.number >= 0 && part.number <= 255;
    };
    if (parts.size() != 4 || !std::ranges::all_of(parts, isByte)) {
        findings_.refuse(*json_.find(key), key, notAColour);
        return {};
    }
    const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(std::lround(parts[i].number)); };
    return {byte(0), byte(1), byte(2), byte(3)};
}

std::optional<std::size_t> Fields::index(std::string_view key, std::size_t count) const {
    const int place = integer(key);
    if (place >= 0 && static_cast<std::size_t>(place) < count)
        return static_cast<std::size_t>(place);
    fail(key, "bad-index", {noSuchIndex, {std::string(key), std::to_string(place), std::to_string(count)}});
    return std::nullopt;
}

Fields Fields::object(std::string_view key) const {
    static const Json empty{.type = Json::Type::Object};
    const Json* value = findings_.member(json_, key, Json::Type::Object, notAnObject);
    return inner(value ? *value : empty);
}

void Fields::readCustomProperties(SharedValue<Extras>& extras) const {
    for (const Json& item : list("customProperties")) {
        const Fields property = inner(item);
        const std::string name = property.text("name");
        const auto add = [&](const char* suffix, CustomType type, std::string value) {
            extras.edit().properties.push_back({.name = name + suffix, .type = type, .value = std::move(value)});
        };
        if (property.has("int")) {
            add("", CustomType::Number, std::to_string(property.integer("int")));
        } else if (property.has("float")) {
            add("", CustomType::Number, floatSpelling(property.number("float")));
        } else if (property.has("string")) {
            add("", CustomType::String, property.text("string"));
        } else if (property.has("bool")) {
            add("", CustomType::Bool, property.flag("bool") ? "true" : "false");
        } else if (property.has("color")) {
            add("", CustomType::Colour, formatColour(property.colour("color")));
        } else if (property.has("vec2")) {
            const Vec2 value = property.vector("vec2");
            add(".x", CustomType::Number, floatSpelling(value.x));
            add(".y", CustomType::Number, floatSpelling(value.y));
            property.note("vec2", {vectorSplit, {name}});
        } else {
            property.note({}, {propertyDropped, {name}});
        }
    }
}

} // namespace jw::inline formats::rube
