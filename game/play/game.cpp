#include "game/play/game.h"

namespace jw::inline play {

Game::Game(Session session, const Words& words, Window window, Clock clock)
    : session_(std::move(session)), words_(words), window_(std::move(window)), run_(std::move(clock)),
      loop_(GameLoop::Purpose::Game, *this, run_, words) {}

void Game::restart() {
    const Result<Level> level = session_.load();
    Result<Timeline> timeline = level ? Timeline::create(*level, {}, {.snapshotBytes = 0}) : level.problem();
    if (!timeline) {
        loop_.end();
        window_.close(foundIn(session_.path(), timeline.problem()));
        return;
    }
    run_.reset();
    run_.adopt(std::make_shared<Timeline>(std::move(*timeline)));
    loop_.begin(*level, Scene(*level), folderOf(session_.path()));
    loop_.setMode(true, false);
    const std::string& name = level->settings().name;
    window_.showTitle(name.empty() ? fileNameOf(session_.path()) : name);
}

void Game::playOn() {
    std::string next = nextPath();
    if (next.empty()) {
        window_.close({});
        return;
    }
    session_.goTo(std::move(next));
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
