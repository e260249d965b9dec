#pragma once

#include "game/base/math.h"
#include "game/level/objects/extras.h"

#include <optional>
#include <string_view>

/// Values to and from the text of a level file, the same in every locale. Readers allow spaces round a value.
namespace jw::inline level {

/// The shortest form that reads back exactly.
std::string formatNumber(double value);
void appendNumber(std::string& out, double value);
/// Rounded to four significant digits or so, for messages.
std::string formatRounded(double value);
/// Takes "+1", ".5" and "1e3"; refuses "1,5", "3abc", "nan" and "inf".
std::optional<double> parseNumber(std::string_view text);
/// Takes "true", "false", "1" and "0", in any case.
std::optional<bool> parseFlag(std::string_view text);
std::string formatColour(Colour colour);
std::optional<Colour> parseColour(std::string_view text);
/// "x,y x,y".
std::string formatPoints(const Points& points);
std::optional<Points> parsePoints(std::string_view text);

std::string_view trimmed(std::string_view text);
/// The parts between white space.
std::vector<std::string_view> words(std::string_view text);
/// The start of a text that may be long, for a message.
std::string excerpt(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);
/// The candidate that takes the fewest letter changes to reach; empty if there are none.
std::string_view nearestName(std::string_view name, const std::vector<std::string_view>& candidates);

} // namespace jw::inline level
