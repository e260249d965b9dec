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
    // By place: on a Nintendo pad the button that says A is the right one. SDL picks its mappings as it starts.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    state_->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
    state_->open.clear();
    if (state_->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<Pad> Gamepads::read() {
    std::vector<Pad> pads;
    if (!state_->started)
        return pads;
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
        pads.push_back(
            {.stick = {SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / 32768.0,
                       SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / -32768.0},
             .left = pressed(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
             .right = pressed(SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
             .up = pressed(SDL_CONTROLLER_BUTTON_DPAD_UP),
             .down = pressed(SDL_CONTROLLER_BUTTON_DPAD_DOWN),
             .south = pressed(SDL_CONTROLLER_BUTTON_A),
             .east = pressed(SDL_CONTROLLER_BUTTON_B),
             .west = pressed(SDL_CONTROLLER_BUTTON_X),
             .north = pressed(SDL_CONTROLLER_BUTTON_Y),
             .shoulder = pressed(SDL_CONTROLLER_BUTTON_LEFTSHOULDER) || pressed(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
             .start = pressed(SDL_CONTROLLER_BUTTON_START)});
    }
    return pads;
}

} // namespace jw::inline qt

#else

namespace jw::inline qt {

struct Gamepads::State {};
Gamepads::Gamepads() = default;
Gamepads::~Gamepads() = default;
std::vector<Pad> Gamepads::read() { return {}; }

} // namespace jw::inline qt

#endif
