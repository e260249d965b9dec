#pragma once

#include <string>
#include <vector>

/// Marks English words for translation in code without Qt. Use it inside namespace jw, outside any class.
#define JW_TEXT(text) text

namespace jw::inline base {

/// Words that have no language yet: a JW_TEXT with %1, %2 and so on, and what goes in their places.
struct Message {
    const char* text = "";
    std::vector<std::string> arguments{};

    bool operator==(const Message& other) const;
    /// The pattern, which may be a translation of `text`, with the arguments put in.
    std::string filled(std::string_view pattern) const;
    std::string english() const { return filled(text); }
};

} // namespace jw::inline base
