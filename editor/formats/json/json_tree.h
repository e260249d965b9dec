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

/// Takes comments too, which old writers of R.U.B.E. scenes left. json_outline.h keeps the tree within memory.
Result<Json> parseJson(const JsonPassage& passage);
/// The first place at which the text is not JSON. Builds no tree.
Failure checkJsonSyntax(std::string_view utf8);

} // namespace jw::inline formats
