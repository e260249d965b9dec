#pragma once

#include "game/level/input_script.h"

#include <array>

namespace jw::inline play {

/// A key by its place, whatever the layout prints on it, named as the web's KeyboardEvent.code: "KeyW" is the key
/// above "KeyS", which says Z on a French keyboard.
using KeyCode = std::string;
using KeyCodes = std::vector<KeyCode>;

/// What a key can do in the game: hold one of the player's buttons, or work the game itself.
enum class Control : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Fire,
    Dash,
    Pause,
    Rewind,
    Confirm,
    StepBack,
    StepForward
};
inline constexpr std::array allControls{Control::Left,   Control::Right,   Control::Up,       Control::Down,
                                        Control::Jump,   Control::Fire,    Control::Dash,     Control::Pause,
                                        Control::Rewind, Control::Confirm, Control::StepBack, Control::StepForward};
/// The button that it holds, if any.
Buttons buttonOf(Control control);
/// What settings call it.
std::string_view controlName(Control control);
/// Translatable.
const char* controlLabel(Control control);

/// Which keys work which control.
class KeyBindings {
public:
    /// The game's usual keys.
    KeyBindings();

    const KeyCodes& keysOf(Control control) const { return keys_[static_cast<std::size_t>(control)]; }
    std::optional<Control> controlOf(const KeyCode& key) const;
    /// A key has one control only, so it is taken from any other.
    void bind(Control control, const KeyCodes& keys);
    /// Makes it the control's first key. A control that is left without any gets the one that this frees.
    void rebind(Control control, const KeyCode& key);

private:
    std::array<KeyCodes, allControls.size()> keys_;
};

} // namespace jw::inline play
