#include "editor/formats/rube/single_precision.h"

#include "game/base/math.h"

#include <array>
#include <charconv>

namespace jw::inline formats::rube {

double fewestDigits(double value, const std::function<bool(double)>& accept) {
    std::array<char, 40> text{};
    for (int digits = 1; digits < 12; ++digits) {
        const char* end =
            std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, digits).ptr;
        double rounded = value;
        std::from_chars(text.data(), end, rounded);
        if (accept(rounded))
            return rounded + 0.0;
    }
    return value;
}

double single(double value) {
    if (!(std::abs(value) <= std::numeric_limits<float>::max()))
        return value;
    std::array<char, 64> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(value)).ptr;
    std::from_chars(text.data(), end, value);
    return value + 0.0; // Turns -0 into 0.
}

double singleDegrees(double radians) {
    const double wanted = single(radians);
    return fewestDigits(toDegrees(wanted), [&](double degrees) { return single(toRadians(degrees)) == wanted; });
}

} // namespace jw::inline formats::rube
