#pragma once

#include "game/level/problem.h"

namespace jw::inline xml {

/// The newest format that this build reads, and the one that it writes.
inline constexpr int formatVersion = 1;

/// Reads UTF-8. Fails only if the text is no level that this version can hold. Unknown names and bad values are kept
/// in the level, where validate() finds them.
Result<Level> readLevel(std::string_view utf8);

/// The canonical text.
std::string writeLevel(const Level& level);

/// Appends text as the value of a double-quoted attribute, or as content.
void appendXmlEscaped(std::string& out, std::string_view text);

} // namespace jw::inline xml
