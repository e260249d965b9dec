#include "game/json/data_writer.h"

#include "game/level/properties/values.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace jw::inline json {
namespace {

/// LuaJIT takes 65,536 tables in one function, so a longer list goes on in functions that return its further items.
constexpr std::size_t tablesPerLuaFunction = 10'000;

bool isLuaName(std::string_view name) {
    static constexpr std::string_view keywords[] = {
        "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
        "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};
    return !name.empty() && std::ranges::all_of(name, [](char c) { return c >= 'a' && c <= 'z'; }) &&
           std::ranges::find(keywords, name) == std::end(keywords);
}

} // namespace

void DataWriter::newLine() {
    out_ += '\n';
    out_.append(2 * open_.size(), ' ');
}

void DataWriter::separate() {
    if (open_.empty())
        return;
    Container& container = open_.back();
    const bool nextChunk = syntax_ == Syntax::Lua && container.bracket == '[' && !container.empty &&
                           tables_ > tablesPerLuaFunction && out_.back() == '}';
    if (nextChunk && container.inChunk)
        out_ += "} end";
    if (!container.empty)
        out_ += container.layout == Layout::Inline ? ", " : ",";
    container.empty = false;
    if (container.layout == Layout::Lines)
        newLine();
    if (nextChunk) {
        out_ += "function() return {";
        if (!container.inChunk)
            container.tablesOutside = tables_;
        container.inChunk = true;
        tables_ = 0;
    }
}

void DataWriter::beginValue() {
    if (!std::exchange(afterKey_, false))
        separate();
}

DataWriter& DataWriter::key(std::string_view name) {
    separate();
    if (syntax_ == Syntax::Json) {
        quote(name);
        out_ += open_.back().layout == Layout::Compact ? ":" : ": ";
    } else if (isLuaName(name)) {
        out_.append(name).append(" = ");
    } else {
        out_ += '[';
        quote(name);
        out_ += "] = ";
    }
    afterKey_ = true;
    return *this;
}

void DataWriter::begin(char bracket, Layout layout) {
    beginValue();
    ++tables_;
    out_ += syntax_ == Syntax::Lua ? '{' : bracket;
    open_.push_back({bracket, open_.empty() ? layout : std::max(layout, open_.back().layout)});
}

void DataWriter::end() {
    const Container container = open_.back();
    open_.pop_back();
    if (container.inChunk) {
        out_ += "} end";
        tables_ = container.tablesOutside;
    }
    if (container.layout == Layout::Lines && !container.empty)
        newLine();
    out_ += syntax_ == Syntax::Json && container.bracket == '[' ? ']' : '}';
}

void DataWriter::null() {
    beginValue();
    out_ += syntax_ == Syntax::Lua ? "nil" : "null";
}

void DataWriter::flag(bool value) {
    beginValue();
    out_ += value ? "true" : "false";
}

void DataWriter::number(double value) {
    if (!std::isfinite(value))
        return null();
    beginValue();
    // A reader that wants an integer takes no "1e+05".
    if (value == std::trunc(value) && std::abs(value) < 1e15)
        out_ += std::to_string(static_cast<std::int64_t>(value));
    else
        appendNumber(out_, value);
}

void DataWriter::text(std::string_view utf8) {
    beginValue();
    quote(utf8);
}

void DataWriter::quote(std::string_view utf8) {
    const auto isPlain = [](unsigned char c) { return c >= ' ' && c < 0x7f && c != '"' && c != '\\'; };
    if (syntax_ == Syntax::Json && !std::ranges::all_of(utf8, isPlain)) {
        out_ += nlohmann::json(utf8).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        return;
    }
    out_ += '"';
    for (const char letter : utf8) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            out_ += '\\';
            out_ += letter;
        } else if (letter == '\n') {
            out_ += "\\n";
        } else if (code < 0x20 || code == 0x7f) {
            constexpr std::string_view hex = "0123456789abcdef";
            out_ += "\\x";
            out_ += hex[code >> 4];
            out_ += hex[code & 15];
        } else {
            out_ += letter;
        }
    }
    out_ += '"';
}

void DataWriter::point(Vec2 value) {
    beginArray();
    number(value.x);
    number(value.y);
    end();
}

void DataWriter::points(const Points& values) {
    beginArray();
    for (const Vec2 value : values)
        point(value);
    end();
}

std::string DataWriter::finish() { return std::exchange(out_, {}); }

} // namespace jw::inline json
