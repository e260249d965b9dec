#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace jw::inline level {

struct Object;
namespace rows {
template <class Owner> class Table;
}
/// The table of properties that a kind of object fills.
using ObjectRows = rows::Table<Object>;

/// In files: #rrggbb or #rrggbbaa.
struct Colour {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;
    bool operator==(const Colour&) const = default;
};

/// Where something stood in the file that it was read from; 0 if it is new. It is no part of a comparison.
struct SourceLine {
    int number = 0;
    bool operator==(const SourceLine&) const { return true; }
};

/// An attribute that the reader did not take, kept so that saving loses nothing.
struct ForeignAttribute {
    std::string key;
    std::string text;
    bool badValue = false; ///< The key is ours, but the text is no value for it.
    SourceLine line{};
    bool operator==(const ForeignAttribute&) const = default;
};

/// A comment, unknown element or stray text, as it stood in the file.
struct ForeignNode {
    std::string xml;
    std::string element;   ///< The unknown element's name, or "#text"; empty for a comment.
    std::size_t place = 0; ///< How many known siblings stand before it.
    SourceLine line{};
    bool operator==(const ForeignNode&) const = default;
};

/// What an element held that this version has no place for.
struct Foreign {
    std::vector<ForeignAttribute> attributes;
    std::vector<ForeignNode> children;
    bool operator==(const Foreign&) const = default;
};

enum class CustomType : std::uint8_t { String, Number, Bool, Colour, Choice, Object };

/// The designer's own data. The value is kept as text, in the spelling that attributes use.
struct CustomProperty {
    std::string name;
    CustomType type = CustomType::String;
    std::string value;
    std::string choices; ///< The options of a choice, parted by "|".
    Foreign foreign;
    bool operator==(const CustomProperty&) const = default;
};

/// What ties an object to its level's project. It is never saved.
struct Inheritance {
    std::shared_ptr<const Object> base; ///< The project's object that it follows, as the level would spell it.
    std::vector<std::string> stated;    ///< Of a player: keys that are its own, whatever their values.
    bool operator==(const Inheritance& other) const { return base == other.base; }
};

/// The parts that few objects have.
struct Extras {
    std::vector<CustomProperty> properties;
    std::string source;                 ///< On a member of a prefab instance: its id inside the prefab.
    std::vector<std::string> overrides; ///< On such a member: the keys that no longer follow the prefab.
    Foreign foreign;
    Inheritance inheritance;
    bool required = false; ///< No route may win without it.
    bool operator==(const Extras&) const = default;
};

} // namespace jw::inline level
