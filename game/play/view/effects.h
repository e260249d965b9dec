#pragma once

#include "game/draw/draw_list.h"
#include "game/replay/trail.h"

namespace jw::inline play {

/// What adorns one picture of play. It follows from the run up to that moment and keeps no state, so a rewind leaves
/// nothing behind.
struct Effects {
    struct Speck {
        Vec2 centre;
        Vec2 size;
        Colour colour;
    };
    std::vector<Speck> specks; ///< Dust, sparks and the dash's streak.
    Vec2 squash{1, 1};         ///< Of the player.
    double opacity = 1;
    Vec2 shake;                     ///< Of the view, in shares of its height.
    double fade = 0;                ///< How dark it still is behind a door.
    Ability gained = Ability::None; ///< Within the last few seconds.
};

/// `tick` is the run's, and may lie between two. `seamless` is how the player came into the level.
Effects effectsAt(const Level& level, const Frame& frame, const Trail& trail, double tick, bool seamless,
                  bool lessMotion);
void drawSpecks(DrawList& list, const Effects& effects);

} // namespace jw::inline play
