#pragma once

#include "game/draw/draw_list.h"
#include "game/sim/fwd.h"

namespace jw::inline draw {

struct HeroLook {
    Vec2 centre;
    Vec2 size{0.6, 0.8};
    SpriteState state = SpriteState::Idle;
    bool facesLeft = false;
    double seconds = 0; ///< Drives the animation.
    Colour tint{};      ///< Its alpha makes a ghost.
};

SpriteState spriteStateOf(PlayerState state);
/// For a player of that size in play.
HeroLook heroLookOf(const PlayerFrame& player, Vec2 size);

/// The default hero, with its soles on the bottom of its box.
void drawHero(DrawList& list, const HeroLook& look);
/// The sparks that stand for it until it respawns.
void drawHeroDying(DrawList& list, Vec2 centre, double seconds);

} // namespace jw::inline draw
