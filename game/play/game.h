#pragma once

#include "game/play/game_loop.h"
#include "game/session/session.h"

namespace jw::inline play {

/// Plays a session's levels one after another, as a player meets them.
class Game : private GameLoop::Owner {
public:
    /// What a game asks of its window.
    struct Window {
        std::function<void(const std::string& level)> showTitle;
        std::function<void()> toggleFullScreen;
        /// The last level is won, or the player has had enough, or a level cannot be played: the problem names it.
        std::function<void(const Failure&)> close;
    };

    Game(Session session, const Words& words, Window window, Clock clock = steadySeconds);

    /// Plays the session's current level from its start.
    void restart() override;
    GameLoop& loop() { return loop_; }
    const Session& session() const { return session_; }
    const Playhead& run() const { return run_; }
    Hud hud() const override;

private:
    bool dragsFrom(Vec2 world) override;
    void playOn() override;
    void takeKey(const KeyCode& key) override;
    std::string nextPath() const { return session_.pathAfter(run_.level(), run_.frame()); }

    Session session_;
    const Words& words_;
    Window window_;
    Playhead run_;
    GameLoop loop_;
};

} // namespace jw::inline play
