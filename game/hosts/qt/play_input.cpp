#include "game/hosts/qt/play_input.h"

#include <QKeyEvent>

namespace jw::inline qt {
namespace {

qint64 physicalKey(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? -qint64{event.nativeScanCode()} : event.key();
}

} // namespace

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

int latinKey(const QKeyEvent& event) {
#ifdef Q_OS_LINUX
    // From scan code 24, the same under X11 and Wayland.
    constexpr std::string_view places = "QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    const std::size_t place = event.nativeScanCode() - std::size_t{24};
    if (event.key() >= 0x370 && event.key() < Qt::Key_Escape && place < places.size() && places[place] != ' ')
        return places[place];
#endif
    return event.key();
}

void PlayInput::readKeys(const QSettings& settings) {
    bindings_.clear();
    for (const Control control : allControls) {
        for (const int key : keysOf(settings, control))
            bindings_[key] = control;
    }
}

std::optional<Control> PlayInput::controlOf(int key) const {
    return bindings_.contains(key) ? std::optional(bindings_[key]) : std::nullopt;
}

Buttons PlayInput::buttonsOf(int key) const { return bindings_.contains(key) ? buttonOf(bindings_[key]) : Buttons{}; }

void PlayInput::press(const QKeyEvent& event) {
    keys_[physicalKey(event)] = latinKey(event);
    tapped_ = tapped_ | buttonsOf(latinKey(event));
}

std::optional<int> PlayInput::release(const QKeyEvent& event) {
    if (!keys_.contains(physicalKey(event)))
        return {};
    return keys_.take(physicalKey(event));
}

void PlayInput::point(int id, Vec2 screen) {
    if (!pointers_.contains(id))
        taps_.push_back(screen);
    pointers_[id] = screen;
}

void PlayInput::releaseAll() {
    keys_.clear();
    pointers_.clear();
    taps_.clear();
    tapped_ = {};
}

Buttons PlayInput::take(const Viewport& viewport, std::optional<Vec2> player) {
    Buttons buttons = std::exchange(tapped_, {});
    for (const int key : std::as_const(keys_))
        buttons = buttons | buttonsOf(key);
    Points presses = std::exchange(taps_, {});
    presses.insert(presses.end(), pointers_.cbegin(), pointers_.cend());
    if (player) {
        for (const Vec2 press : presses)
            buttons = buttons | steeringAt(viewport.toWorld(press) - *player);
    }
    return buttons;
}

} // namespace jw::inline qt
