#pragma once

#include "game/draw/role_looks.h"
#include "game/play/view/overlay.h"

namespace jw::inline play {

struct Score {
    double seconds = 0;
    int pickups = 0;
    int pickupTotal = 0;
    int deaths = 0;
    bool acrossLevels = false; ///< The pickups are of more levels than `pickupTotal` is.
};

/// Such as "1:11.5".
std::string scoreTime(double seconds, const Words& words);

/// Time, pickups and deaths in a row, in a ScreenLayer. `height` is that of their text.
double scoreWidth(const Score& score, double height, const Words& words);
void drawScore(DrawList& list, const Score& score, Vec2 left, double height, const RoleLooks& looks,
               const Words& words);

/// In a ScreenLayer of that size, that long after a win.
void drawConfetti(DrawList& list, Vec2 size, double seconds);
/// Three of them, likewise.
void drawStars(DrawList& list, Vec2 centre);

} // namespace jw::inline play
