#pragma once

#include "game/level/objects/parts.h"
#include "tests/support/testing.h"

/// Levels made by walking the property tables, so that every property is covered as soon as it has a row.
namespace jw::test {

inline std::string randomText(Random& random) {
    constexpr std::array pieces{"a",  "b",  " ",  "\"",   "'",   "<", ">",  "&",   "&amp;",
                                "\n", "\r", "\t", "\x01", "%20", "é", "跳", "]]>", "--"};
    std::string text = "t";
    for (int i = random.integer(0, 5); i > 0; --i)
        text += random.pick(pieces);
    return text + "t";
}

inline double randomNumber(Random& random) {
    return random.chance(0.5) ? random.integer(-40, 40) / 4.0
                              : random.real(-1, 1) * std::pow(10.0, random.integer(-300, 300));
}

inline Value randomValue(Random& random, const PropertyInfo& property) {
    const auto byte = [&random] { return static_cast<std::uint8_t>(random.integer(0, 255)); };
    switch (property.type) {
    case ValueType::Number: return property.optional && random.chance(0.3) ? Value() : randomNumber(random);
    case ValueType::Integer:
    case ValueType::Bits: return static_cast<double>(random.integer(0, 65535));
    case ValueType::Flag: return random.chance(0.5);
    case ValueType::Choice: return std::string(random.pick(property.choices).key);
    case ValueType::Colour: return Colour{byte(), byte(), byte(), byte()};
    case ValueType::Points: return Points{{randomNumber(random), randomNumber(random)}, {randomNumber(random), 1}};
    case ValueType::References:
    case ValueType::Words: return std::vector{randomText(random), randomText(random)};
    case ValueType::Cells:
        return std::vector<TileRun>{{byte(), 1 + byte(), random.chance(0.5), random.chance(0.5), random.chance(0.5)}};
    default: return randomText(random);
    }
}

/// Sets each property with that probability, and may add a custom one.
template <class Owner> void randomise(Random& random, Owner& owner, double probability) {
    for (const Property<Owner>& property : propertiesOf(owner)) {
        if (random.chance(probability))
            setProperty(owner, property, randomValue(random, property));
    }
    if constexpr (requires { owner.extras; }) {
        if (random.chance(probability))
            randomise(random, owner.extras.edit().properties.emplace_back(), 0.8);
    }
}

inline Object randomObject(Random& random) {
    Object object = *objectForElement(random.pick(objectElements()));
    const double probability = random.real(0, 0.6);
    randomise(random, object, probability);
    object.id = "o" + std::to_string(random.integer(0, 1'000'000));
    visitParts(object, [&]<class Part>(std::vector<Part>& parts) {
        for (int i = random.integer(-2, 2); i > 0; --i)
            parts.push_back(random.pick(blankParts<Part>()));
        for (Part& part : parts)
            randomise(random, part, probability);
    });
    return object;
}

inline Level randomLevel(Random& random, int objects) {
    Level level;
    randomise(random, level.editSettings(), 0.3);
    for (int i = 0; i < objects; ++i)
        level.add(randomObject(random));
    return level;
}

} // namespace jw::test
