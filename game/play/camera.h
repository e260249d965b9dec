#pragma once

#include "game/draw/viewport.h"
#include "game/level/level.h"

namespace jw::inline play {

/// Follows the player, with the level's view height, dead zone, look-ahead and bounds.
class Camera {
public:
    /// Goes straight to the player, as at the start or after a jump in time.
    void snap(Vec2 player);
    /// `heading` is -1, 0 or 1: the way that the player runs.
    void follow(const Settings& settings, Vec2 player, int heading, double seconds);
    /// For a window of that size in pixels.
    Viewport viewport(const Settings& settings, Vec2 size) const;

private:
    Vec2 focus_;  ///< The middle of the dead zone.
    Vec2 centre_; ///< Eases after the focus.
    double lead_ = 0;
};

} // namespace jw::inline play
