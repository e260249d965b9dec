#pragma once

#include "game/level/level.h"
#include "game/sim/fwd.h"

namespace jw::inline play {

/// What a camera zone, or a wire, asks of the camera.
struct Framing {
    Handle source = Handle::None; ///< The zone, or what is looked at.
    double viewHeight = 0;        ///< 0 is the level's.
    std::optional<Bounds> room{}; ///< Nothing outside it shows.
    std::optional<Vec2> centre{};
    bool keepsPlayer = false; ///< It leaves `centre` rather than lose the player, as on a narrow screen.
};

Handles cameraZonesOf(const Level& level);
/// Of Frame::lookAt, or else of the smallest zone that is on and holds the player. Among equals, `current` stays.
Framing framingOf(const Level& level, const Handles& zones, const Frame& frame, Handle current);

} // namespace jw::inline play
