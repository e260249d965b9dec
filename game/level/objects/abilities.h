#pragma once

#include <array>
#include <cstdint>

/// What a player can come to hold.
namespace jw::inline level {

enum class Ability : std::uint8_t { None, AirJump, WallJump, Dash, Shot };
inline constexpr std::array allAbilities{Ability::AirJump, Ability::WallJump, Ability::Dash, Ability::Shot};

struct Abilities {
    std::uint8_t bits = 0;

    bool operator==(const Abilities&) const = default;
    constexpr bool has(Ability ability) const { return (bits & bitOf(ability)) != 0; }
    constexpr void add(Ability ability) { bits = static_cast<std::uint8_t>(bits | bitOf(ability)); }

private:
    static constexpr unsigned bitOf(Ability ability) { return 1U << static_cast<unsigned>(ability) >> 1U; }
};

/// A key opens the gates of its colour.
enum class KeyColour : std::uint8_t { None, Gold, Red, Green, Blue, Silver, Purple };
inline constexpr std::size_t keyColourCount = 7;

} // namespace jw::inline level
