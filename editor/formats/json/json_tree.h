#pragma once

#include "game/level/problem.h"

namespace jw::inline formats {

/// A JSON value that knows its line, so that a message can point at it.
struct Json {
    enum class Type : std::uint8_t { Null, Bool, Number, String, Array, Object };

    Type type = Type::Null;
    int line = 0;
    double number = 0; ///< 1 or 0 for a Bool.
    std::string key;   ///< In the object that holds it.
    std::string text;
    std::vector<Json> items; ///< Of an array or an object.

    /// The last member of that name. Null if there is none, or if its value is null.
    const Json* find(std::string_view name) const;
};

/// UTF-8 from a file, and the line that it starts on.
struct JsonPassage {
    std::string_view text;
    int line = 1;
};

/// A value, as the parser meets it.
struct JsonPlace {
    Json::Type type = Json::Type::Null;
    std::size_t depth = 0;                   ///< 0 for the root.
    std::string_view key;                    ///< In the object that holds it.
    std::optional<std::string_view> listKey; ///< For an item of a list: the list's own key.
    JsonPassage rest;                        ///< For a list or an object: the text from its opening bracket on.
};

enum class JsonChoice : std::uint8_t {
    Keep,
    Skip, ///< It stays out of the tree. The filter still sees what it holds.
    Stop, ///< Parsing ends here, with the tree as it is.
};
/// A problem ends the parsing too, and is given the value's line.
using JsonFilter = std::function<Result<JsonChoice>(const JsonPlace&)>;

/// Takes comments too, which old writers of R.U.B.E. scenes left. Refuses more values than fit in memory: in the tree,
/// or in any one value that is skipped.
Result<Json> parseJson(std::string_view utf8, const JsonFilter& filter = {});
/// A list or an object that was skipped.
Result<Json> parseSkippedJson(const JsonPassage& rest);
/// Whether the root object has one of the keys, before any place at which the text breaks.
bool jsonRootHas(std::string_view utf8, std::initializer_list<std::string_view> keys);

} // namespace jw::inline formats
