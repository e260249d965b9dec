#include "game/play/keys.h"

#include <algorithm>

namespace jw::inline play {
namespace {

struct ControlRow {
    std::string_view name;
    const char* label;
    std::array<std::string_view, 2> keys;
    Buttons button{};
};

/// In the order of Control.
constexpr std::array<ControlRow, allControls.size()> controlRows{{
    {"left", JW_TEXT("Run left"), {"ArrowLeft", "KeyA"}, Button::Left},
    {"right", JW_TEXT("Run right"), {"ArrowRight", "KeyD"}, Button::Right},
    {"up", JW_TEXT("Climb up"), {"ArrowUp", "KeyW"}, Button::Up},
    {"down", JW_TEXT("Climb down or drop"), {"ArrowDown", "KeyS"}, Button::Down},
    {"jump", JW_TEXT("Jump"), {"Space", "KeyZ"}, Button::Jump},
    {"fire", JW_TEXT("Fire"), {"KeyX", "KeyF"}, Button::Fire},
    {"dash", JW_TEXT("Dash"), {"KeyC", "KeyE"}, Button::Dash},
    {"pause", JW_TEXT("Pause or go on"), {"KeyP"}},
    {"rewind", JW_TEXT("Rewind or restart"), {"KeyR"}},
    {"confirm", JW_TEXT("Take over or play on"), {"Enter", "NumpadEnter"}},
    {"stepBack", JW_TEXT("Step back"), {"Comma"}},
    {"stepForward", JW_TEXT("Step forward"), {"Period"}},
}};

const ControlRow& controlRow(Control control) { return controlRows[static_cast<std::size_t>(control)]; }

} // namespace

Buttons buttonOf(Control control) { return controlRow(control).button; }

std::string_view controlName(Control control) { return controlRow(control).name; }

const char* controlLabel(Control control) { return controlRow(control).label; }

KeyBindings::KeyBindings() {
    for (const Control control : allControls) {
        const auto& keys = controlRow(control).keys;
        bind(control, KeyCodes(keys.begin(), keys.end()));
    }
}

std::optional<Control> KeyBindings::controlOf(const KeyCode& key) const {
    for (const Control control : allControls) {
        if (std::ranges::count(keysOf(control), key) > 0)
            return control;
    }
    return std::nullopt;
}

void KeyBindings::bind(Control control, const KeyCodes& keys) {
    KeyCodes bound;
    for (const KeyCode& key : keys) {
        if (!key.empty() && std::ranges::count(bound, key) == 0)
            bound.push_back(key);
    }
    for (KeyCodes& others : keys_)
        std::erase_if(others, [&bound](const KeyCode& key) { return std::ranges::count(bound, key) > 0; });
    keys_[static_cast<std::size_t>(control)] = std::move(bound);
}

void KeyBindings::rebind(Control control, const KeyCode& key) {
    const std::optional<Control> loser = controlOf(key);
    KeyCodes keys = keysOf(control);
    keys.resize(std::max<std::size_t>(keys.size(), 1));
    const KeyCode freed = keys.front();
    std::ranges::replace(keys, key, freed);
    keys.front() = key;
    bind(control, keys);
    if (loser && keysOf(*loser).empty())
        bind(*loser, {freed});
}

} // namespace jw::inline play
