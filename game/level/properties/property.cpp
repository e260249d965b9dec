#include "game/level/properties/property.h"

#include "game/level/properties/property_rows.h"

#include <algorithm>

namespace jw::inline level {
namespace {

bool hasOwnPosition(const Object& object) {
    return (isPlaced(object.kind()) && object.kind() != Kind::Joint) || object.kind() == Kind::Instance;
}

bool hasOwnAngle(const Object& object) { return hasOwnPosition(object) && !object.is(Trait::Upright); }

template <auto Member>
rows::Table<Object>& addExtraRow(rows::Table<Object>& table, std::string_view key, const char* label,
                                 const char* tooltip) {
    using Field = std::remove_reference_t<decltype(Extras().*Member)>;
    Property<Object>& row = table.custom(key, label, tooltip, rows::typeFor<Field>());
    row.get = [](const Object& object) { return Value((*object.extras).*Member); };
    row.set = [](Object& object, const Value& value) { rows::fromValue(object.extras.edit().*Member, value); };
    row.same = [](const Object& a, const Object& b) { return (*a.extras).*Member == (*b.extras).*Member; };
    return table;
}

rows::Table<Object> tableOfKind(Kind kind) {
    rows::Table<Object> table;
    if (kind == Kind::Verbatim)
        return table;
    table.section(JW_TEXT("Object"));
    table
        .row<&Object::id>("id", JW_TEXT("Id"),
                          JW_TEXT("Unique in the level. Other objects name it by this, so it never changes."))
        .internal();
    table.row<&Object::name>("name", JW_TEXT("Name"), JW_TEXT("A name of your own."));
    table.row<&Object::parent>("parent", JW_TEXT("Parent"), JW_TEXT("The layer, group or instance that holds it."))
        .naming(kindsWith(Trait::Container))
        .internal();
    table.section(JW_TEXT("Object"), hasOwnPosition);
    table.row<&Object::position, &Vec2::x>("x", JW_TEXT("X"), JW_TEXT("Of its centre, to the right."))
        .in(Unit::Metres, rows::place);
    table.row<&Object::position, &Vec2::y>("y", JW_TEXT("Y"), JW_TEXT("Of its centre, upwards."))
        .in(Unit::Metres, rows::place);
    table.row<&Object::angle>("angle", JW_TEXT("Angle"), JW_TEXT("Counter-clockwise."))
        .in(Unit::Degrees, rows::turn)
        .when(hasOwnAngle);
    std::visit([&table](const auto& data) { data.describe(table); }, Object::of(kind).data);
    if (hasTrait(kind, Trait::Simulated) && hasTrait(kind, Trait::Carrier) && kind != Kind::Player) {
        table.section(JW_TEXT("Proof"));
        addExtraRow<&Extras::required>(table, "required", JW_TEXT("Required"),
                                       JW_TEXT("The level's tests fail if a route wins without touching it."))
            .since(2);
    }
    table.section(JW_TEXT("Prefab instance"));
    addExtraRow<&Extras::source>(table, "source", JW_TEXT("Source"),
                                 JW_TEXT("On what came with a prefab: its id inside the prefab."))
        .internal();
    addExtraRow<&Extras::overrides>(table, "overrides", JW_TEXT("Overrides"),
                                    JW_TEXT("On a member of an instance: what no longer follows the prefab."))
        .internal();
    return table;
}

template <class T, class Make> std::array<T, kindCount> forEachKind(Make make) {
    std::array<T, kindCount> all;
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        all[kind] = make(static_cast<Kind>(kind));
    return all;
}

} // namespace

std::size_t rows::choiceIndex(std::span<const Choice> choices, const Value& value) {
    const auto found = std::ranges::find(choices, std::string_view{std::get<std::string>(value)}, &Choice::key);
    return found == choices.end() ? 0 : static_cast<std::size_t>(found - choices.begin());
}

template <class Owner> PropertyTable<Owner> propertiesOf([[maybe_unused]] const Owner& owner) {
    if constexpr (std::is_same_v<Owner, Object>) {
        static const auto tables = forEachKind<rows::Table<Object>>(tableOfKind);
        return tables[owner.data.index()].rows();
    } else {
        static const auto table = [] {
            rows::Table<Owner> made;
            rows::addRows(made);
            return made;
        }();
        return table.rows();
    }
}

template <class Owner> const Owner& defaultsOf([[maybe_unused]] const Owner& owner) {
    if constexpr (std::is_same_v<Owner, Object>) {
        static const auto objects = forEachKind<Object>(Object::of);
        return objects[owner.data.index()];
    } else {
        static const Owner defaults{};
        return defaults;
    }
}

template <class Owner> const Foreign& foreignOf(const Owner& owner) {
    if constexpr (requires { owner.extras; })
        return owner.extras->foreign;
    else if constexpr (requires { *owner.foreign; })
        return *owner.foreign;
    else
        return owner.foreign;
}

template <class Owner> Foreign& editForeign(Owner& owner) {
    if constexpr (requires { owner.extras; })
        return owner.extras.edit().foreign;
    else if constexpr (requires { *owner.foreign; })
        return owner.foreign.edit();
    else
        return owner.foreign;
}

template <class Owner> const Property<Owner>* findProperty(const Owner& owner, std::string_view key) {
    for (const Property<Owner>& property : propertiesOf(owner)) {
        if (property.key.size() == key.size() && property.key.front() == key.front() && property.key == key)
            return &property;
    }
    return nullptr;
}

template <class Owner> void setProperty(Owner& owner, const Property<Owner>& property, const Value& value) {
    property.set(owner, value);
    const auto isItsOldText = [&property](const ForeignAttribute& attribute) {
        return attribute.badValue && attribute.key == property.key;
    };
    if (std::ranges::any_of(foreignOf(owner).attributes, isItsOldText))
        std::erase_if(editForeign(owner).attributes, isItsOldText);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define JW_PROPERTY_OWNER(Owner)                                                                                       \
    template PropertyTable<Owner> propertiesOf(const Owner&);                                                          \
    template const Owner& defaultsOf(const Owner&);                                                                    \
    template const Foreign& foreignOf(const Owner&);                                                                   \
    template Foreign& editForeign(Owner&);                                                                             \
    template const Property<Owner>* findProperty(const Owner&, std::string_view);                                      \
    template void setProperty(Owner&, const Property<Owner>&, const Value&)
// NOLINTEND(bugprone-macro-parentheses)
JW_PROPERTY_OWNER(Object);
JW_PROPERTY_OWNER(Settings);
JW_PROPERTY_OWNER(Shape);
JW_PROPERTY_OWNER(Wire);
JW_PROPERTY_OWNER(CustomProperty);
JW_PROPERTY_OWNER(Drag);
JW_PROPERTY_OWNER(TileImage);
JW_PROPERTY_OWNER(TileRow);
JW_PROPERTY_OWNER(TileRule);
#undef JW_PROPERTY_OWNER

const char* unitSymbol(Unit unit) {
    switch (unit) {
    case Unit::Metres: return JW_TEXT("m");
    case Unit::Seconds: return JW_TEXT("s");
    case Unit::Degrees: return "°";
    case Unit::Kilograms: return JW_TEXT("kg");
    case Unit::Hertz: return JW_TEXT("Hz");
    case Unit::Pixels: return JW_TEXT("px");
    case Unit::MetresPerSecond: return JW_TEXT("m/s");
    case Unit::MetresPerSecondSquared: return JW_TEXT("m/s²");
    case Unit::DegreesPerSecond: return JW_TEXT("°/s");
    case Unit::KilogramsPerSquareMetre: return JW_TEXT("kg/m²");
    case Unit::KilogramSquareMetres: return JW_TEXT("kg·m²");
    case Unit::Newtons: return JW_TEXT("N");
    case Unit::NewtonMetres: return JW_TEXT("N·m");
    case Unit::PerSecond: return JW_TEXT("1/s");
    default: return "";
    }
}

Unit unitFor(Unit unit, const Object& object) {
    const auto* joint = object.as<Joint>();
    if (joint && unit == Unit::JointTravel)
        return joint->type == JointType::Revolute ? Unit::Degrees : Unit::Metres;
    if (joint && unit == Unit::JointSpeed)
        return joint->type == JointType::Prismatic ? Unit::MetresPerSecond : Unit::DegreesPerSecond;
    return unit;
}

std::string_view elementName(ShapeType type) {
    return std::array{"rect", "circle", "polygon", "chain"}.at(static_cast<std::size_t>(type));
}

const char* shapeLabel(ShapeType type) {
    return std::array<const char*, 4>{JW_TEXT("Rectangle"), JW_TEXT("Circle"), JW_TEXT("Polygon"), JW_TEXT("Chain")}.at(
        static_cast<std::size_t>(type));
}

} // namespace jw::inline level
