#pragma once

#include "game/play/play_input.h"

namespace jw::inline qt {

/// Every gamepad that is plugged in, now or later. In a build without SDL2 there are none.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    std::vector<Pad> read();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace jw::inline qt
