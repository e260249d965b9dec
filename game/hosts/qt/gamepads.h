#pragma once

#include "game/level/input_script.h"

namespace jw::inline qt {

/// Every gamepad that is plugged in, now or later. In a build without SDL2 there are none.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// The pad or the left stick moves; the bottom button jumps; the left and right ones fire.
    Buttons held();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace jw::inline qt
