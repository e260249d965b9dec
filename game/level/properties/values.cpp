#include "game/level/properties/values.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

#ifdef __wasm__
#include <fast_float/fast_float.h>
#endif

namespace jw::inline level {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

char lowerCase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Letters to insert, delete, replace or swap with their neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (lowerCase(a[i - 1]) == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

void appendNumber(std::string& out, double value) {
    std::array<char, 40> digits{};
    char* const first = digits.data();
    // A whole number of a few digits has the same shortest form as an int, which is much quicker, and never "-0".
    const bool small = std::abs(value) < 100'000 && value == static_cast<int>(value);
    const char* const last = small ? std::to_chars(first, first + digits.size(), static_cast<int>(value)).ptr
                                   : std::to_chars(first, first + digits.size(), value).ptr;
    out.append(first, static_cast<std::size_t>(last - first));
}

std::string formatNumber(double value) {
    std::string text;
    appendNumber(text, value);
    return text;
}

std::string formatRounded(double value) {
    if (value == 0)
        return "0";
    std::array<char, 40> digits{};
    const int precision = std::abs(value) >= 1000 && std::abs(value) < 1e12 ? 12 : 4;
    const double shown = precision == 4 ? value : std::round(value);
    return {
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), shown, std::chars_format::general, precision).ptr};
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
#ifdef __wasm__
    using fast_float::from_chars; // Its standard library reads only integers.
#else
    using std::from_chars;
#endif
    const auto read = from_chars(text.data(), text.data() + text.size(), value);
    if (read.ec != std::errc() || read.ptr != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<bool> parseFlag(std::string_view text) {
    text = trimmed(text);
    if (text == "1" || equalIgnoringCase(text, "true"))
        return true;
    if (text == "0" || equalIgnoringCase(text, "false"))
        return false;
    return std::nullopt;
}

std::string formatColour(Colour colour) {
    std::string text = "#";
    for (const std::uint8_t channel : {colour.r, colour.g, colour.b, colour.a}) {
        text += "0123456789abcdef"[channel >> 4];
        text += "0123456789abcdef"[channel & 15];
    }
    return colour.a == 255 ? text.substr(0, 7) : text;
}

std::optional<Colour> parseColour(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7 && text.size() != 9))
        return std::nullopt;
    std::uint32_t bits = 0;
    if (std::from_chars(text.data() + 1, text.data() + text.size(), bits, 16).ptr != text.data() + text.size())
        return std::nullopt;
    if (text.size() == 4)
        bits = ((bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf)) * 0x11;
    if (text.size() != 9)
        bits = bits << 8 | 0xff;
    const auto channel = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Colour{channel(24), channel(16), channel(8), channel(0)};
}

std::string formatPoints(const Points& points) {
    std::string text;
    for (const Vec2 point : points) {
        if (!text.empty())
            text += ' ';
        appendNumber(text, point.x);
        text += ',';
        appendNumber(text, point.y);
    }
    return text;
}

std::optional<Points> parsePoints(std::string_view text) {
    Points points;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        const std::size_t comma = text.find(',');
        if (comma == std::string_view::npos)
            return std::nullopt;
        const std::string_view rest = trimmed(text.substr(comma + 1));
        const std::size_t end = std::min(rest.find_first_of(whiteSpace), rest.size());
        const auto x = parseNumber(text.substr(0, comma));
        const auto y = parseNumber(rest.substr(0, end));
        if (!x || !y)
            return std::nullopt;
        points.push_back({*x, *y});
        text = rest.substr(end);
    }
    return points;
}

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> parts;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(parts.back().size())))
        parts.push_back(text.substr(0, text.find_first_of(whiteSpace)));
    return parts;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerCase, lowerCase);
}

std::string_view nearestName(std::string_view name, const std::vector<std::string_view>& candidates) {
    constexpr std::size_t longestCompared = 40;
    std::string_view nearest;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (const std::string_view candidate : candidates) {
        const std::size_t changes = editDistance(name.substr(0, longestCompared), candidate.substr(0, longestCompared));
        if (changes < least) {
            least = changes;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string excerpt(std::string_view text) {
    std::size_t end = 60;
    if (text.size() <= end)
        return std::string(text);
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80)
        --end;
    return std::string(text.substr(0, end)) + "...";
}

} // namespace jw::inline level
