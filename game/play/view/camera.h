#pragma once

#include "game/draw/viewport.h"
#include "game/play/view/framing.h"

namespace jw::inline play {

/// Follows the player, with the level's view height, dead zone, look-ahead and bounds, unless a framing says otherwise.
class Camera {
public:
    /// Goes straight to the player and to the framing, as at the start or after a jump in time.
    void snap(Vec2 player);
    /// `heading` is -1, 0 or 1: the way that the player runs.
    void follow(const Settings& settings, Vec2 player, int heading, double seconds);
    /// Scrolls from what it shows to a framing of another source, or else cuts to it.
    void setFraming(const Framing& framing, const Settings& settings, Vec2 size, bool scrolls);
    const Framing& framing() const { return framing_; }

    /// For a window of that size in pixels. In one that is higher than wide, the view height is its width.
    Viewport viewport(const Settings& settings, Vec2 size) const { return shot(settings, size).viewport; }
    /// The part of the world that may be seen: less than the viewport's in a room that does not fill it.
    Bounds uncovered(const Settings& settings, Vec2 size) const { return shot(settings, size).uncovered; }

private:
    struct Shot {
        Viewport viewport;
        Bounds uncovered;
    };
    Shot framed(const Settings& settings, Vec2 size) const;
    Shot shot(const Settings& settings, Vec2 size) const;

    Vec2 player_;
    Vec2 focus_;  ///< The middle of the dead zone.
    Vec2 centre_; ///< Eases after the focus.
    double lead_ = 0;
    Framing framing_;
    Shot from_;
    double scrolled_ = 1; ///< The share of the way from `from_`.
};

} // namespace jw::inline play
