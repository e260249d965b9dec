#pragma once

#include "game/level/limits.h"
#include "game/level/properties/property.h"

/// What the *_properties.cpp files write their tables with.
namespace jw::inline level::rows {

/// Follows pointers to members from an owner. An Object steps into its data by itself.
template <auto First, auto... Rest, class Owner> auto& reach(Owner& owner);

template <class Class, class Field> Class classOf(Field Class::*);

template <auto First, class Owner> auto& step(Owner& owner) {
    using Class = decltype(classOf(First));
    if constexpr (std::is_same_v<std::remove_const_t<Owner>, Class>)
        return owner.*First;
    else
        return std::get<Class>(owner.data).*First;
}

template <auto First, auto... Rest, class Owner> auto& reach(Owner& owner) {
    if constexpr (sizeof...(Rest) == 0)
        return step<First>(owner);
    else
        return reach<Rest...>(step<First>(owner));
}

/// The choices of an enumeration, in the order of its values.
template <class Enum> std::span<const Choice> choicesOf();
template <> std::span<const Choice> choicesOf<Ability>();
template <> std::span<const Choice> choicesOf<KeyColour>();
std::size_t choiceIndex(std::span<const Choice> choices, const Value& value);

template <class Field> Value toValue(const Field& field) {
    if constexpr (std::is_enum_v<Field>)
        return std::string(choicesOf<Field>()[static_cast<std::size_t>(field)].key);
    else if constexpr (std::is_same_v<Field, std::optional<double>>)
        return field ? Value(*field) : Value();
    else if constexpr (std::is_same_v<Field, CellRuns>)
        return field.runs();
    else if constexpr (std::is_integral_v<Field> && !std::is_same_v<Field, bool>)
        return static_cast<double>(field);
    else
        return field;
}

template <class Field> void fromValue(Field& field, const Value& value) {
    if constexpr (std::is_enum_v<Field>) {
        field = static_cast<Field>(choiceIndex(choicesOf<Field>(), value));
    } else if constexpr (std::is_same_v<Field, std::optional<double>>) {
        field = std::holds_alternative<double>(value) ? Field(std::get<double>(value)) : Field();
    } else if constexpr (std::is_integral_v<Field> && !std::is_same_v<Field, bool>) {
        using Limits = std::numeric_limits<Field>;
        field =
            static_cast<Field>(std::round(std::fmin(std::fmax(std::get<double>(value), Limits::min()), Limits::max())));
    } else if constexpr (std::is_same_v<Field, CellRuns>) {
        field = std::get<std::vector<TileRun>>(value);
    } else {
        field = std::get<Field>(value);
    }
}

template <class Field> constexpr ValueType typeFor() {
    if constexpr (std::is_enum_v<Field>)
        return ValueType::Choice;
    else if constexpr (std::is_same_v<Field, bool>)
        return ValueType::Flag;
    else if constexpr (std::is_same_v<Field, std::uint16_t>)
        return ValueType::Bits;
    else if constexpr (std::is_same_v<Field, int>)
        return ValueType::Integer;
    else if constexpr (std::is_same_v<Field, std::string>)
        return ValueType::Text;
    else if constexpr (std::is_same_v<Field, Colour>)
        return ValueType::Colour;
    else if constexpr (std::is_same_v<Field, Points>)
        return ValueType::Points;
    else if constexpr (std::is_same_v<Field, std::vector<std::string>>)
        return ValueType::Words;
    else if constexpr (std::is_same_v<Field, CellRuns>)
        return ValueType::Cells;
    else
        return ValueType::Number;
}

/// Builds a table. The last call of section() holds for the rows that follow it.
template <class Owner> class Table {
public:
    using Test = bool (*)(const Owner&);

    void section(const char* title, Test relevant = nullptr) {
        section_ = title;
        relevant_ = relevant;
    }

    /// A row for the field at the end of that chain of members.
    template <auto... Members> Table& row(std::string_view key, const char* label, const char* tooltip) {
        using Field = std::remove_reference_t<decltype(reach<Members...>(std::declval<Owner&>()))>;
        Property<Owner>& added = custom(key, label, tooltip, typeFor<Field>());
        added.optional = std::is_same_v<Field, std::optional<double>>;
        if constexpr (std::is_enum_v<Field>)
            added.choices = choicesOf<Field>();
        added.get = [](const Owner& owner) { return toValue(reach<Members...>(owner)); };
        added.set = [](Owner& owner, const Value& value) { fromValue(reach<Members...>(owner), value); };
        added.same = [](const Owner& a, const Owner& b) { return reach<Members...>(a) == reach<Members...>(b); };
        return *this;
    }

    /// A row whose accessors the caller gives.
    Property<Owner>& custom(std::string_view key, const char* label, const char* tooltip, ValueType type) {
        Property<Owner>& added = rows_.emplace_back();
        added.key = key;
        added.label = label;
        added.tooltip = tooltip;
        added.section = section_;
        added.type = type;
        added.relevant = relevant_;
        if (type == ValueType::Bits)
            added.range = {0, 0xffff};
        return added;
    }

    // These qualify the last row.
    Table& in(Unit unit, Range range) { return with(&PropertyInfo::unit, unit).with(&PropertyInfo::range, range); }
    Table& as(ValueType type) { return with(&PropertyInfo::type, type); }
    Table& naming(KindSet targets) {
        return as(rows_.back().type == ValueType::Words ? ValueType::References : ValueType::Reference)
            .with(&PropertyInfo::targets, targets);
    }
    Table& among(std::span<const Choice> choices) { return with(&PropertyInfo::choices, choices); }
    Table& always() { return with(&PropertyInfo::always, true); }
    Table& internal() { return with(&PropertyInfo::internal, true); }
    Table& since(int version) { return with(&PropertyInfo::since, version); }
    /// Qualifies every row from that one on.
    void allSince(std::size_t first, int version) {
        for (Property<Owner>& row : std::span(rows_).subspan(first))
            row.since = version;
    }
    Table& when(Test relevant) {
        rows_.back().relevant = relevant;
        return *this;
    }

    PropertyTable<Owner> rows() const { return rows_; }

private:
    template <class Field> Table& with(Field PropertyInfo::*field, Field value) {
        rows_.back().*field = value;
        return *this;
    }

    std::vector<Property<Owner>> rows_;
    const char* section_ = "";
    Test relevant_ = nullptr;
};

inline constexpr Range place{-limits::coordinate, limits::coordinate};
inline constexpr Range extent{0.01, 100'000};
inline constexpr Range turn{-1e6, 1e6};
inline constexpr Range share{0, 1};
inline constexpr Range signedSpeed{-120, 120};
inline constexpr Range delay{0, 3600};
inline constexpr Range strength{0, 1e9};
inline constexpr Range pixels{0, 1e6};

void addRows(Table<Settings>& table);
void addRows(Table<Shape>& table);
void addRows(Table<Wire>& table);
void addRows(Table<CustomProperty>& table);
void addRows(Table<Drag>& table);
void addRows(Table<TileImage>& table);
void addRows(Table<TileRow>& table);
void addRows(Table<TileRule>& table);

/// "width" and "height".
template <auto... Size, class Owner> void addSizeRows(Table<Owner>& table, Range range = extent) {
    table.template row<Size..., &Vec2::x>("width", JW_TEXT("Width"), JW_TEXT("The full width."))
        .in(Unit::Metres, range);
    table.template row<Size..., &Vec2::y>("height", JW_TEXT("Height"), JW_TEXT("The full height."))
        .in(Unit::Metres, range);
}

} // namespace jw::inline level::rows
