#include "game/play/game.h"

namespace jw::inline play {

Game::Game(LevelOrder order, const Words& words, Window window, Clock clock)
    : order_(std::move(order)), words_(words), window_(std::move(window)), run_(std::move(clock)),
      loop_(GameLoop::Purpose::Game, *this, run_, words) {}

std::string Game::nextPath() const {
    if (run_.frame().goal != Handle::None && !run_.level()[run_.frame().goal].as<Zone>()->next.empty())
        return order_.files.resolvePath(loop_.folder(), run_.level()[run_.frame().goal].as<Zone>()->next);
    return order_.next < order_.paths.size() ? order_.paths[order_.next] : "";
}

void Game::restart() {
    const Result<Level> level = order_.load(order_.path);
    Result<Timeline> timeline =
        level ? Timeline::create(gameOfLevel(order_.path, *level, order_.files), Recording{}, {.snapshotBytes = 0})
              : level.problem();
    if (!timeline) {
        loop_.end();
        window_.close(foundIn(order_.path, timeline.problem()));
        return;
    }
    run_.reset();
    run_.adopt(std::make_shared<Timeline>(std::move(*timeline)));
    loop_.begin();
    loop_.setMode(true, false);
    const std::string& name = level->settings().name;
    window_.showTitle(name.empty() ? fileNameOf(order_.path) : name);
}

void Game::playOn() {
    std::string next = nextPath();
    if (next.empty()) {
        window_.close({});
        return;
    }
    order_.path = std::move(next);
    if (const auto later = placeAmong(std::span(order_.paths).subspan(order_.next), order_.path, order_.files))
        order_.next += *later + 1;
    restart();
}

bool Game::dragsFrom(Vec2 world) {
    return run_.level().settings().mouseDrag &&
           (!run_.timeline() || run_.timeline()->simulation().draggableAt(world) != Handle::None);
}

void Game::takeKey(const KeyCode& key) {
    if (key == "Escape")
        window_.close({});
    else if (key == "F3")
        loop_.showPhysics(!loop_.showsPhysics());
    else if (key == "F11")
        window_.toggleFullScreen();
}

Hud Game::hud() const {
    const auto say = [this](const char* text) { return words_.say({text}); };
    const bool justBegun = run_.frame().tick < 4 * ticksPerSecond;
    Hud hud;
    if (loop_.isPaused())
        hud.notice = say(JW_TEXT("Paused"));
    else if (loop_.isLagging())
        hud.notice = words_.say(slowedDownNotice());
    else if (justBegun)
        hud.notice = run_.level().settings().name;
    if (loop_.isPaused() || justBegun)
        hud.hint = hintLine({run_.level().settings().mouseDrag ? say(JW_TEXT("Drag bodies with the mouse")) : "",
                             keyPhrase(say(JW_TEXT("%1 pauses")), loop_.keyCap(Control::Pause)),
                             keyPhrase(say(JW_TEXT("%1 restarts")), loop_.keyCap(Control::Rewind)),
                             say(JW_TEXT("Esc quits"))});
    if (run_.frame().won)
        hud.winHint = say(nextPath().empty() ? JW_TEXT("That was the last level. Jump to finish.")
                                             : JW_TEXT("Jump for the next level."));
    return hud;
}

} // namespace jw::inline play
