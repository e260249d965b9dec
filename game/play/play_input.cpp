#include "game/play/play_input.h"

#include <utility>

namespace jw::inline play {
namespace {

Buttons steeringAt(Vec2 offset) {
    constexpr double beside = 0.45;
    constexpr double beyond = 1;
    Buttons buttons;
    buttons.set(Button::Left, offset.x < -beside);
    buttons.set(Button::Right, offset.x > beside);
    buttons.set(Button::Jump, offset.y > beyond);
    const bool inLine = std::abs(offset.x) <= beside;
    buttons.set(Button::Up, inLine && offset.y > beside);
    buttons.set(Button::Down, inLine && offset.y < -beyond);
    return buttons;
}

Buttons heldBy(const Pad& pad) {
    Buttons buttons;
    buttons.set(Button::Left, pad.left || pad.stick.x < -0.35);
    buttons.set(Button::Right, pad.right || pad.stick.x > 0.35);
    // Further, so that a thumb that strays while running does not drop the player through a ledge.
    buttons.set(Button::Up, pad.up || pad.stick.y > 0.65);
    buttons.set(Button::Down, pad.down || pad.stick.y < -0.65);
    buttons.set(Button::Jump, pad.south);
    buttons.set(Button::Fire, pad.west || pad.east);
    buttons.set(Button::Dash, pad.north || pad.shoulder);
    return buttons;
}

} // namespace

Buttons PlayInput::buttonsOf(const KeyCode& key) const {
    const std::optional<Control> control = bindings_.controlOf(key);
    return control ? buttonOf(*control) : Buttons{};
}

void PlayInput::press(const KeyCode& key) {
    device_ = Device::Keyboard;
    keys_.insert(key);
    tapped_ = tapped_ | buttonsOf(key);
}

bool PlayInput::holds(Control control) const {
    return std::ranges::any_of(bindings_.keysOf(control), [this](const KeyCode& key) { return keys_.contains(key); });
}

void PlayInput::setPads(std::span<const Pad> pads) {
    Buttons held;
    for (const Pad& pad : pads)
        held = held | heldBy(pad);
    if (hold(pads_, held))
        device_ = Device::Pad;
}

void PlayInput::setTouched(Buttons buttons) { hold(touched_, buttons); }

bool PlayInput::hold(Buttons& source, Buttons held) {
    const auto pressed = static_cast<std::uint8_t>(held.bits & ~std::exchange(source, held).bits);
    tapped_.bits |= pressed;
    return pressed != 0;
}

void PlayInput::touch(int id, Vec2 screen, bool drags) {
    pointers_[id] = {screen, drags};
    if (!drags)
        taps_.push_back(screen);
}

void PlayInput::move(int id, Vec2 screen) {
    if (const auto pointer = pointers_.find(id); pointer != pointers_.end())
        pointer->second.screen = screen;
}

void PlayInput::liftAll() {
    pointers_.clear();
    taps_.clear();
    touched_ = {};
}

void PlayInput::releaseAll() {
    liftAll();
    keys_.clear();
    pads_ = tapped_ = {};
}

Buttons PlayInput::take(const Viewport& viewport, std::optional<Vec2> player) {
    Buttons buttons = std::exchange(tapped_, {}) | pads_ | touched_;
    for (const KeyCode& key : keys_)
        buttons = buttons | buttonsOf(key);
    Points presses = std::exchange(taps_, {});
    for (const auto& [id, pointer] : pointers_) {
        if (!pointer.drags)
            presses.push_back(pointer.screen);
    }
    if (player) {
        for (const Vec2 press : presses)
            buttons = buttons | steeringAt(viewport.toWorld(press) - *player);
    }
    return buttons;
}

std::optional<Vec2> PlayInput::drag(const Viewport& viewport) const {
    for (const auto& [id, pointer] : pointers_) {
        if (pointer.drags)
            return viewport.toWorld(pointer.screen);
    }
    return std::nullopt;
}

} // namespace jw::inline play
