#pragma once

#include "game/level/problem.h"

namespace jw::inline level {

/// Apart, so that its `|` hides no other, such as the one with which Qt joins a modifier to a key.
namespace button {

enum class Button : std::uint8_t { Left = 1, Right = 2, Up = 4, Down = 8, Jump = 16, Fire = 32, Dash = 64 };

/// The buttons that are held during one tick.
struct Buttons {
    std::uint8_t bits = 0;

    constexpr Buttons() = default;
    constexpr Buttons(Button button) : bits(static_cast<std::uint8_t>(button)) {}
    bool operator==(const Buttons&) const = default;
    constexpr bool has(Button button) const { return (bits & static_cast<std::uint8_t>(button)) != 0; }
    constexpr void set(Button button, bool held) {
        const auto bit = static_cast<std::uint8_t>(button);
        bits = static_cast<std::uint8_t>(held ? bits | bit : bits & ~bit);
    }
};
constexpr Buttons operator|(Buttons a, Buttons b) {
    a.bits = static_cast<std::uint8_t>(a.bits | b.bits);
    return a;
}
constexpr Buttons operator|(Button a, Button b) { return Buttons(a) | Buttons(b); }

} // namespace button
using button::Button;
using button::Buttons;

/// The buttons of each tick in turn.
using InputScript = std::vector<Buttons>;

/// Reads "right*90 right+jump*12 idle*30". A step without a count lasts one tick.
Result<InputScript> parseInputScript(std::string_view text);
/// What parseInputScript() would refuse, at a cost that follows the text and not the ticks.
Failure checkInputScript(std::string_view text);
/// Whether a step before its first fault holds that button.
bool namesButton(std::string_view script, Button button);
std::string formatInputScript(std::span<const Buttons> script);

} // namespace jw::inline level
