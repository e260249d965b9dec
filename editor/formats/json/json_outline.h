#pragma once

#include "editor/formats/json/json_tree.h"

#include <map>

/// What one quick pass tells of a JSON text, much faster than parsing it. The text may be broken.
namespace jw::inline formats {

/// A text cut up so that it can be parsed a part at a time, in little memory.
struct JsonOutline {
    std::string rest; ///< The text with those lists emptied. Each line keeps its number.
    std::map<std::string, std::vector<JsonPassage>, std::less<>> lists; ///< The items of each, by its key.
};

/// Takes the items out of the root object's lists of those names, each of which stands for an object of a level.
/// Refuses too many of them, and a part with too many values.
Result<JsonOutline> outlineJson(std::string_view utf8, std::span<const std::string_view> listKeys);
/// Refuses a text with too many values to be parsed whole.
Failure checkJsonSize(std::string_view utf8);
/// The line on which the lists of that name, at any depth, come to hold more than `limit` items between them.
std::optional<int> lineOfItemPast(std::string_view utf8, std::string_view listKey, std::size_t limit);
/// Whether the root object has one of the keys.
bool jsonRootHas(std::string_view utf8, std::initializer_list<std::string_view> keys);

} // namespace jw::inline formats
