#pragma once

#include "game/draw/draw_list.h"
#include "game/play/words.h"

namespace jw::inline play {

/// The words over the game. Time, pickups and deaths come from the frame, and the win screen shows when it is won.
struct Hud {
    bool counters = true;
    std::string notice{};  ///< A line at the top, such as "Paused".
    std::string hint{};    ///< A line at the bottom, such as the keys.
    std::string winHint{}; ///< What to press on the win screen.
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

void drawHud(DrawList& list, const Hud& hud, const Score& score, const Words& words);

/// A phrase about a key, such as "%1 jumps", with the key's name put in; empty if the name is.
std::string keyPhrase(std::string_view phrase, const std::string& key);
/// One line of the phrases that are not empty.
std::string hintLine(std::initializer_list<std::string> phrases);

/// The notice for when GameLoop::isLagging().
Message slowedDownNotice();

} // namespace jw::inline play
