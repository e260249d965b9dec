#pragma once

#include "game/draw/draw_list.h"

#include <QString>

namespace jw {

/// The words over the game. Time, pickups and deaths come from the frame, and the win screen shows when it is won.
struct Hud {
    bool counters = true;
    QString notice{};  ///< A line at the top, such as "Paused".
    QString hint{};    ///< A line at the bottom, such as the keys.
    QString winHint{}; ///< What to press on the win screen.
    bool winScreen = true;

    bool operator==(const Hud&) const = default;
};

struct Score {
    double seconds = 0;
    int pickups = 0;
    int pickupTotal = 0;
    int deaths = 0;
    bool won = false;
    double sinceWin = 0;
};

void drawHud(DrawList& list, const Hud& hud, const Score& score);

/// The notice for when TickClock::lagging().
QString slowedDownNotice();
/// What to say when PlayView::usesOpenGL() is false.
QString noOpenGlNotice();

} // namespace jw
