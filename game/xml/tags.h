#pragma once

#include <cstdint>
#include <string_view>

/// tinyxml2 and Qt's reader have no limit on elements or attributes, and tell nothing of a tag before they have taken
/// quadratic time over its attributes. So the limits are checked on tags as this cuts them, before either starts.
namespace jw::inline xml {

struct Tag {
    enum class Type : std::uint8_t { Start, End, Empty, Comment, Instruction, CData, Doctype };

    Type type = Type::Start;
    std::string_view text;      ///< From its "<" to its ">"; for one that does not end, as far as it could reach.
    std::string_view name;      ///< Of an element or an instruction.
    std::size_t attributes = 0; ///< How many quoted values it has.
    bool ends = false;

    bool isElement() const { return type == Type::Start || type == Type::Empty; }
};

/// The text starts with "<".
Tag tagAt(std::string_view text);

} // namespace jw::inline xml
