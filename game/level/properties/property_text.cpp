#include "game/level/properties/property.h"
#include "game/level/properties/values.h"

#include <algorithm>
#include <charconv>

namespace jw::inline level {
namespace {

/// In the order of CellShape, after Full.
constexpr std::string_view shapeLetters = "slu";

std::string formatCells(const std::vector<TileRun>& cells) {
    std::string text;
    for (const TileRun& run : cells) {
        text.append(text.empty() ? "" : " ").append(std::to_string(run.tile));
        if (run.shape != CellShape::Full)
            text += shapeLetters[static_cast<std::size_t>(run.shape) - 1];
        text.append(run.flipDiagonal ? "d" : "").append(run.flipX ? "h" : "").append(run.flipY ? "v" : "");
        if (run.count != 1)
            text += '*' + std::to_string(run.count);
    }
    return text;
}

std::optional<std::vector<TileRun>> parseCells(std::string_view text) {
    std::vector<TileRun> cells;
    for (const std::string_view word : words(text)) {
        TileRun run;
        const char* const end = word.data() + word.size();
        auto read = std::from_chars(word.data(), end, run.tile);
        if (read.ptr != end && shapeLetters.find(*read.ptr) != std::string_view::npos)
            run.shape = static_cast<CellShape>(shapeLetters.find(*read.ptr++) + 1);
        for (; read.ptr != end && std::string_view("dhv").find(*read.ptr) != std::string_view::npos; ++read.ptr)
            (*read.ptr == 'd' ? run.flipDiagonal : *read.ptr == 'h' ? run.flipX : run.flipY) = true;
        if (read.ec == std::errc() && read.ptr != end && *read.ptr == '*')
            read = std::from_chars(read.ptr + 1, end, run.count);
        if (read.ec != std::errc() || read.ptr != end || run.tile < 0 || run.count < 1)
            return std::nullopt;
        cells.push_back(run);
    }
    return cells;
}

/// In a list, an id's own white space and percent signs are spelled as in a URL.
constexpr std::array<std::pair<char, std::string_view>, 5> listEscapes{
    {{' ', "%20"}, {'\t', "%09"}, {'\n', "%0A"}, {'\r', "%0D"}, {'%', "%25"}}};

std::string formatList(const std::vector<std::string>& entries) {
    std::string text;
    for (const std::string& entry : entries) {
        text.append(text.empty() ? "" : " ");
        for (const char c : entry) {
            const auto escape = std::ranges::find(listEscapes, c, &std::pair<char, std::string_view>::first);
            text += escape == listEscapes.end() ? std::string_view(&c, 1) : escape->second;
        }
    }
    return text;
}

std::vector<std::string> parseList(std::string_view text) {
    std::vector<std::string> entries;
    for (std::string_view word : words(text)) {
        std::string& entry = entries.emplace_back();
        while (!word.empty()) {
            const auto escape =
                std::ranges::find(listEscapes, word.substr(0, 3), &std::pair<char, std::string_view>::second);
            entry += escape == listEscapes.end() ? word.front() : escape->first;
            word.remove_prefix(escape == listEscapes.end() ? 1 : 3);
        }
    }
    return entries;
}

template <class T> std::optional<Value> asValue(std::optional<T> parsed) {
    return parsed ? std::optional<Value>(std::move(*parsed)) : std::nullopt;
}

struct ValueFormatter {
    std::string operator()(std::monostate) const { return {}; }
    std::string operator()(double number) const { return formatNumber(number); }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(Colour colour) const { return formatColour(colour); }
    std::string operator()(const Points& points) const { return formatPoints(points); }
    std::string operator()(const std::vector<std::string>& entries) const { return formatList(entries); }
    std::string operator()(const std::vector<TileRun>& cells) const { return formatCells(cells); }
};

} // namespace

std::string formatValue(const Value& value) { return std::visit(ValueFormatter(), value); }

std::optional<Value> parseValue(const PropertyInfo& property, std::string_view text) {
    switch (property.type) {
    case ValueType::Number: return asValue(parseNumber(text));
    case ValueType::Integer:
    case ValueType::Bits: {
        // A field cannot hold a whole number past its own size, so that is no value rather than one out of range.
        constexpr double largest = std::numeric_limits<int>::max();
        const Range held = property.type == ValueType::Bits ? property.range : Range{-largest, largest};
        const std::optional<double> number = parseNumber(text);
        return number && *number == std::floor(*number) && held.contains(*number) ? asValue(number) : std::nullopt;
    }
    case ValueType::Flag: return asValue(parseFlag(text));
    case ValueType::Choice:
        for (const Choice& choice : property.choices) {
            if (equalIgnoringCase(choice.key, trimmed(text)))
                return std::string(choice.key);
        }
        return std::nullopt;
    case ValueType::Text:
    case ValueType::LongText: return std::string(property.key == "id" ? trimmed(text) : text);
    case ValueType::Reference: return std::string(trimmed(text));
    case ValueType::File: {
        std::string path(trimmed(text));
        std::ranges::replace(path, '\\', '/');
        return path;
    }
    case ValueType::Colour: return asValue(parseColour(text));
    case ValueType::Points: return asValue(parsePoints(text));
    case ValueType::References:
    case ValueType::Words: return parseList(text);
    case ValueType::Cells: return asValue(parseCells(text));
    }
    return std::nullopt;
}

Message whyNotAValue(const PropertyInfo& property, std::string_view text) {
    const std::string key(property.key);
    const std::string shown = excerpt(text);
    switch (property.type) {
    case ValueType::Number:
        if (text.find(',') != std::string_view::npos)
            return {JW_TEXT("%1=\"%2\" is not a number: write a decimal point, and no commas"), {key, shown}};
        return {JW_TEXT("%1=\"%2\" is not a finite number"), {key, shown}};
    case ValueType::Integer:
    case ValueType::Bits:
        return {JW_TEXT("%1=\"%2\" is not a whole number from %3 to %4"),
                {key, shown, formatRounded(property.range.min), formatRounded(property.range.max)}};
    case ValueType::Flag: return {JW_TEXT("%1=\"%2\" is neither true nor false"), {key, shown}};
    case ValueType::Colour: return {JW_TEXT("%1=\"%2\" is not a colour such as #ff8800"), {key, shown}};
    case ValueType::Points: return {JW_TEXT("%1=\"%2\" is not a list of points such as \"0,0 1.5,2\""), {key, shown}};
    case ValueType::Cells: return {JW_TEXT("%1=\"%2\" is not a list of cells such as \"3 0*4 7h\""), {key, shown}};
    default: {
        std::string keys;
        for (const Choice& choice : property.choices)
            keys.append(keys.empty() ? "" : ", ").append(choice.key);
        return {JW_TEXT("%1=\"%2\" is not one of: %3"), {key, shown, keys}};
    }
    }
}

} // namespace jw::inline level
