#include "editor/formats/json/json_fields.h"

#include "game/level/properties/values.h"

#include <algorithm>

namespace jw::inline formats {
namespace {

constexpr const char* mustBeText = JW_TEXT("\"%1\" must be text, not %2.");

} // namespace

std::string spelledJson(const Json& value) {
    switch (value.type) {
    case Json::Type::Null: return "null";
    case Json::Type::Bool: return value.number != 0 ? "true" : "false";
    case Json::Type::Number: return formatNumber(value.number);
    case Json::Type::Array: return "[…]";
    case Json::Type::Object: return "{…}";
    case Json::Type::String: break;
    }
    std::string text = value.text.size() > 40 ? "…" : value.text;
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < 0x20; }, ' ');
    return '"' + text + '"';
}

void JsonFields::refuse(const Json& value, std::string_view key, const char* text) {
    fail(value, "bad-value", {text, {std::string(key), spelledJson(value)}});
}

void JsonFields::fail(const Json& at, std::string_view code, Message message) {
    if (!failure)
        failure = Problem{.code = code, .message = std::move(message), .line = at.line, .file = file};
}

const Json* JsonFields::member(const Json& owner, std::string_view key, Json::Type type, const char* otherwise) {
    const Json* found = failure ? nullptr : owner.find(key);
    if (found && found->type != type)
        refuse(*found, key, otherwise);
    return failure ? nullptr : found;
}

double JsonFields::number(const Json& owner, std::string_view key, double fallback, double most) {
    const Json* found = member(owner, key, Json::Type::Number, JW_TEXT("\"%1\" must be a number, not %2."));
    if (found && !(std::abs(found->number) <= most))
        fail(*found, "bad-value",
             {JW_TEXT("\"%1\" is \"%2\", which is not a number that a map can have."),
              {std::string(key), formatNumber(found->number)}});
    return found && !failure ? found->number : fallback;
}

int JsonFields::integer(const Json& owner, std::string_view key, int fallback, int low, int high) {
    const double value = number(owner, key, fallback, 1e12);
    if (value == std::trunc(value) && value >= low && value <= high)
        return static_cast<int>(value);
    fail(owner.find(key) ? *owner.find(key) : owner, "bad-value",
         {JW_TEXT("\"%1\" is \"%2\", but must be a whole number from %3 to %4."),
          {std::string(key), formatNumber(value), std::to_string(low), std::to_string(high)}});
    return low;
}

bool JsonFields::flag(const Json& owner, std::string_view key, bool fallback) {
    const Json* found = owner.find(key);
    if (found && found->type != Json::Type::Bool &&
        (found->type != Json::Type::Number || (found->number != 0 && found->number != 1)))
        refuse(*found, key, JW_TEXT("\"%1\" must be true or false, not %2."));
    return found && !failure ? found->number != 0 : fallback;
}

std::string JsonFields::text(const Json& owner, std::string_view key) {
    const Json* found = member(owner, key, Json::Type::String, mustBeText);
    return found ? found->text : std::string();
}

std::vector<std::string> JsonFields::texts(const Json& owner, std::string_view key) {
    std::vector<std::string> all;
    for (const Json& item : list(owner, key)) {
        if (item.type != Json::Type::String)
            refuse(item, key, mustBeText);
        all.push_back(item.text);
    }
    return all;
}

std::span<const Json> JsonFields::list(const Json& owner, std::string_view key) {
    const Json* found = member(owner, key, Json::Type::Array, JW_TEXT("\"%1\" must be a list, not %2."));
    return found ? std::span(found->items) : std::span<const Json>();
}

Vec2 JsonFields::pair(const Json& owner, std::string_view key, Vec2 fallback) {
    const std::span<const Json> items = list(owner, key);
    if (items.empty())
        return fallback;
    const auto isTame = [](const Json& item) {
        return item.type == Json::Type::Number && std::abs(item.number) <= 1e9;
    };
    if (items.size() == 2 && std::ranges::all_of(items, isTame))
        return {items[0].number, items[1].number};
    fail(items[0], "bad-value", {JW_TEXT("\"%1\" must be a list of two numbers."), {std::string(key)}});
    return fallback;
}

} // namespace jw::inline formats
