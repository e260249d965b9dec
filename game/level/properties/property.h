#pragma once

#include "game/base/message.h"
#include "game/level/level.h"

/// Each property is described once, in a table. The XML reader and writer, the inspector, the range checks, the
/// exports, the schemas and the format's reference all walk those tables.
namespace jw::inline level {

enum class ValueType : std::uint8_t {
    Number,     ///< double, or std::monostate while an optional one is unset
    Integer,    ///< double
    Bits,       ///< double: a bit for each collision category
    Flag,       ///< bool
    Choice,     ///< std::string: a choice's key
    Text,       ///< std::string
    LongText,   ///< std::string
    Reference,  ///< std::string: an id
    File,       ///< std::string: a path relative to the level
    Colour,     ///< Colour
    Points,     ///< Points
    References, ///< std::vector<std::string>: ids
    Words,      ///< std::vector<std::string>
    Cells,      ///< std::vector<TileRun>
};
using Value = std::variant<std::monostate, double, bool, std::string, Colour, Points, std::vector<std::string>,
                           std::vector<TileRun>>;

enum class Unit : std::uint8_t {
    None,
    Metres,
    Seconds,
    Degrees,
    Kilograms,
    Hertz,
    Pixels,
    MetresPerSecond,
    MetresPerSecondSquared,
    DegreesPerSecond,
    KilogramsPerSquareMetre,
    KilogramSquareMetres,
    Newtons,
    NewtonMetres,
    PerSecond,
    JointTravel, ///< Degrees or metres, by the joint: see unitFor().
    JointSpeed,  ///< The same, a second.
};
/// Such as "m/s"; translatable.
const char* unitSymbol(Unit unit);
/// Settles JointTravel and JointSpeed; gives any other unit back.
Unit unitFor(Unit unit, const Object& object);

struct Range {
    double min = -Bounds::infinity;
    double max = Bounds::infinity;
    bool contains(double value) const { return value >= min && value <= max; }
};

struct Choice {
    std::string_view key;
    const char* label; ///< Translatable.
    int since = 1;     ///< The version of the format that brought it.
};

/// What is known of a property, whatever it belongs to. Labels, sections and tooltips are translatable.
struct PropertyInfo {
    std::string_view key; ///< The XML attribute.
    const char* label = "";
    const char* tooltip = "";
    const char* section = "";
    ValueType type = ValueType::Number;
    Unit unit = Unit::None;
    Range range{};
    std::span<const Choice> choices{};
    KindSet targets = 0;   ///< What a reference may name.
    bool optional = false; ///< A number that can be unset.
    bool always = false;   ///< Written even at its default.
    bool internal = false; ///< Bookkeeping, which the inspector does not offer.
    int since = 1;         ///< The version of the format that brought it. In an older file the name is the user's.
};

template <class Owner> struct Property : PropertyInfo {
    Value (*get)(const Owner&) = nullptr;
    /// Prefer setProperty(). The value must be of this property's type.
    void (*set)(Owner&, const Value&) = nullptr;
    bool (*same)(const Owner&, const Owner&) = nullptr;
    /// Whether it has an effect on this owner, such as a radius on a circle. Null is always. It is saved either way.
    bool (*relevant)(const Owner&) = nullptr;

    bool appliesTo(const Owner& owner) const { return !relevant || relevant(owner); }
};
template <class Owner> using PropertyTable = std::span<const Property<Owner>>;

/// The table for that owner, in the order of writing. Owners are Object (by its kind), Settings, Shape, Wire,
/// CustomProperty, Drag, TileImage, TileRow and TileRule.
template <class Owner> PropertyTable<Owner> propertiesOf(const Owner& owner);
/// An owner of the same kind with every default.
template <class Owner> const Owner& defaultsOf(const Owner& owner);
/// What the reader could not place in it.
template <class Owner> const Foreign& foreignOf(const Owner& owner);
template <class Owner> Foreign& editForeign(Owner& owner);
/// Null if it has no such property.
template <class Owner> const Property<Owner>* findProperty(const Owner& owner, std::string_view key);
/// Sets it, and forgets any unreadable text that the file had for it.
template <class Owner> void setProperty(Owner& owner, const Property<Owner>& property, const Value& value);

/// Whether the text that the reader could not take still stands for its property, which nothing has changed since.
template <class Owner> bool isStillUnread(const Owner& owner, const ForeignAttribute& attribute) {
    const Property<Owner>* property = attribute.badValue ? findProperty(owner, attribute.key) : nullptr;
    return property && property->same(owner, defaultsOf(owner));
}

/// The value as the file spells it.
std::string formatValue(const Value& value);
/// Nothing if the text is no value of that type; whyNotAValue() then says why. Ranges are for the validators.
std::optional<Value> parseValue(const PropertyInfo& property, std::string_view text);
Message whyNotAValue(const PropertyInfo& property, std::string_view text);

/// Its key, as in "air-jump", and its label.
const Choice& choiceOf(Ability ability);
const Choice& choiceOf(KeyColour colour);
/// Ability::None if it is no ability's key.
Ability abilityNamed(std::string_view key);

/// "rect", "circle", "polygon" or "chain".
std::string_view elementName(ShapeType type);
/// Translatable.
const char* shapeLabel(ShapeType type);
/// Every element that stands for an object.
std::span<const std::string_view> objectElements();

} // namespace jw::inline level
