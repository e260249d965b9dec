#pragma once

#include "game/draw/draw_list.h"

namespace jw {

struct HeroLook {
    Vec2 centre;
    Vec2 size{0.6, 0.8};
    SpriteState state = SpriteState::Idle;
    bool facesLeft = false;
    double seconds = 0; ///< Drives the animation.
    Colour tint{};      ///< Its alpha makes a ghost.
};

/// The default hero, with its soles on the bottom of its box.
void drawHero(DrawList& list, const HeroLook& look);

} // namespace jw
