#pragma once

#include "game/draw/looks/brush.h"

/// Keys, locks and abilities, in the level and in the HUD. Each has an emblem as well as a colour, for the
/// colour-blind. They are drawn about the brush's origin, `side` across.
namespace jw::inline draw {

void drawKey(const Brush& brush, KeyColour colour, double side);
/// A key's colour and emblem on a disc.
void drawKeyBadge(const Brush& brush, KeyColour colour, double side);
void drawAbility(const Brush& brush, Ability ability, double side);
/// The padlock of a locked gate; nothing for another body.
void drawLock(const Brush& brush, const Body& body);

} // namespace jw::inline draw
