#pragma once

#include "game/play/game_loop.h"

namespace jw::inline play {

/// Levels to play one after another, and which is being played.
struct LevelOrder {
    std::vector<std::string> paths;
    std::function<Result<Level>(const std::string& path)> load;
    const FileSystem& files;
    std::string path = paths.front();
    std::size_t next = 1;
};

/// Plays levels one after another, as a player meets them.
class Game : private GameLoop::Owner {
public:
    /// What a game asks of its window.
    struct Window {
        std::function<void(const std::string& level)> showTitle;
        std::function<void()> toggleFullScreen;
        /// The last level is won, or the player has had enough, or a level cannot be played: the problem names it.
        std::function<void(const Failure&)> close;
    };

    Game(LevelOrder order, const Words& words, Window window, Clock clock = steadySeconds);

    /// Plays the current level from its start.
    void restart() override;
    GameLoop& loop() { return loop_; }
    const Playhead& run() const { return run_; }
    Hud hud() const override;

private:
    bool dragsFrom(Vec2 world) override;
    void playOn() override;
    void takeKey(const KeyCode& key) override;
    std::string nextPath() const;

    LevelOrder order_;
    const Words& words_;
    Window window_;
    Playhead run_;
    GameLoop loop_;
};

} // namespace jw::inline play
