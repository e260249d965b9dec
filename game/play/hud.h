#pragma once

#include "game/play/view/score.h"
#include "game/sim/arrival.h"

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

/// A few words over a place in the world.
struct Bubble {
    std::string text;
    Vec2 tip;
};

/// What the HUD shows of a frame.
struct Status {
    Score score;
    std::optional<double> sinceWin; ///< Seconds.
    int hitPoints = 1;
    int mostHitPoints = 1;
    std::array<int, keyColourCount> keys{};
    Ability gained = Ability::None;
    std::string gainedLine; ///< Names it and its key.
    std::optional<Bubble> sign;
    std::optional<Bubble> lever;
    bool lessMotion = false;
};

void drawHud(DrawList& list, const Hud& hud, const Status& status, const RoleLooks& looks, const Words& words);

/// A phrase about a key, such as "%1 jumps", with the key's name put in; empty if the name is.
std::string keyPhrase(std::string_view phrase, const std::string& key);
/// One line of the phrases that are not empty.
std::string hintLine(std::initializer_list<std::string> phrases);

/// The notice for when GameLoop::isLagging().
Message slowedDownNotice();

} // namespace jw::inline play
