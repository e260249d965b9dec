#pragma once

#include "editor/formats/json/json_tree.h"

namespace jw::inline formats {

/// For a message: short, and on one line.
std::string spelledJson(const Json& value);

/// Reads the members of JSON objects, and keeps the first that is not what it should be. An absent or null member, and
/// any after a failure, gives the fallback.
class JsonFields {
public:
    Failure failure;
    std::string file; ///< That the values come from; empty for the one that was asked for.

    void fail(const Json& at, std::string_view code, Message message);
    double number(const Json& owner, std::string_view key, double fallback = 0, double most = 1e9);
    int integer(const Json& owner, std::string_view key, int fallback, int low, int high);
    /// 0 and 1 count too.
    bool flag(const Json& owner, std::string_view key, bool fallback);
    std::string text(const Json& owner, std::string_view key);
    std::vector<std::string> texts(const Json& owner, std::string_view key);
    std::span<const Json> list(const Json& owner, std::string_view key);
    /// A list of two numbers.
    Vec2 pair(const Json& owner, std::string_view key, Vec2 fallback = {});

    /// Null unless it is of that type. `otherwise` is as for refuse().
    const Json* member(const Json& owner, std::string_view key, Json::Type type, const char* otherwise);
    /// In the text, %1 is the key and %2 the value.
    void refuse(const Json& value, std::string_view key, const char* text);
};

} // namespace jw::inline formats
