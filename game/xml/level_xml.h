#pragma once

#include "game/level/problem.h"

namespace jw::inline xml {

/// Reads UTF-8. Fails only if the text is no level that this version can hold. Unknown names and bad values are kept
/// in the level, where validate() finds them.
Result<Level> readLevel(std::string_view utf8);

/// The canonical text, in the oldest version of the format that can say it.
std::string writeLevel(const Level& level);

/// Appends text as the value of a double-quoted attribute, or as content.
void appendXmlEscaped(std::string& out, std::string_view text);

} // namespace jw::inline xml
