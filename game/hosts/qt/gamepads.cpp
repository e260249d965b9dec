#include "game/hosts/qt/gamepads.h"

#ifdef JW_HAVE_SDL2

#include <SDL.h>

#include <map>

namespace jw::inline qt {

struct Gamepads::State {
    bool started = false;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>> open;
};

Gamepads::Gamepads() : state_(std::make_unique<State>()) {
    // Qt has the window and the signals.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    state_->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
    state_->open.clear();
    if (state_->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Buttons Gamepads::held() {
    Buttons buttons;
    if (!state_->started)
        return buttons;
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    std::erase_if(state_->open, [](const auto& pad) { return !SDL_GameControllerGetAttached(pad.second.get()); });
    for (int i = 0; i < SDL_NumJoysticks(); ++i) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(i);
        if (!state_->open.contains(id) && SDL_IsGameController(i))
            state_->open.try_emplace(id, SDL_GameControllerOpen(i), &SDL_GameControllerClose);
    }
    for (const auto& entry : state_->open) {
        SDL_GameController* pad = entry.second.get();
        const auto pressed = [pad](SDL_GameControllerButton button) {
            return SDL_GameControllerGetButton(pad, button) != 0;
        };
        const auto hold = [&buttons](Button button, bool down) { buttons.set(button, down || buttons.has(button)); };
        const double x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / 32768.0;
        const double y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / 32768.0;
        hold(Button::Left, x < -0.35 || pressed(SDL_CONTROLLER_BUTTON_DPAD_LEFT));
        hold(Button::Right, x > 0.35 || pressed(SDL_CONTROLLER_BUTTON_DPAD_RIGHT));
        // Further, so that a thumb that strays while running does not drop the player through a ledge.
        hold(Button::Up, y < -0.65 || pressed(SDL_CONTROLLER_BUTTON_DPAD_UP));
        hold(Button::Down, y > 0.65 || pressed(SDL_CONTROLLER_BUTTON_DPAD_DOWN));
        hold(Button::Jump, pressed(SDL_CONTROLLER_BUTTON_A));
        hold(Button::Fire, pressed(SDL_CONTROLLER_BUTTON_X) || pressed(SDL_CONTROLLER_BUTTON_B));
    }
    return buttons;
}

} // namespace jw::inline qt

#else

namespace jw::inline qt {

struct Gamepads::State {};
Gamepads::Gamepads() = default;
Gamepads::~Gamepads() = default;
Buttons Gamepads::held() { return {}; }

} // namespace jw::inline qt

#endif
