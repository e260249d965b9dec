#pragma once

#include <functional>

/// Box2D and its scene files hold 32-bit numbers, and a level holds 64-bit ones.
namespace jw::inline formats::rube {

/// The value rounded to the fewest digits that `accept` still takes; the value itself if it takes none.
double fewestDigits(double value, const std::function<bool(double)>& accept);
/// The shortest decimal that is the same 32-bit number: 0.2 for 0.2000000029802322.
double single(double value);
/// The shortest decimal in degrees that gives the same 32-bit radians: 90 for 1.570796370506287.
double singleDegrees(double radians);

} // namespace jw::inline formats::rube
