#pragma once

#include "game/draw/draw_list.h"

#include <QStringList>

namespace jw::inline qt {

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

/// A phrase about a key, such as "%1 jumps", with the key's name put in; empty if the name is.
QString keyPhrase(const QString& phrase, const QString& key);
/// One line of the phrases that are not empty.
QString hintLine(QStringList phrases);

/// The notice for when TickClock::lagging().
QString slowedDownNotice();
/// What to say when PlayView::usesOpenGL() is false.
QString noOpenGlNotice();

} // namespace jw::inline qt
