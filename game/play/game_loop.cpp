#include "game/play/game_loop.h"

#include "game/draw/physics_overlay.h"

#include <utility>

namespace jw::inline play {
namespace {

/// For how long a playtest is recorded after a win.
constexpr int recordedAfterWin = 2 * ticksPerSecond;
/// Sooner than this, the last jump of a level would skip its win screen.
constexpr int shortestWinScreen = ticksPerSecond * 3 / 4;
constexpr int rewoundTicksPerTick = 2;

} // namespace

GameLoop::GameLoop(Purpose purpose, Owner& owner, Playhead& run, const Words& words)
    : purpose_(purpose), owner_(owner), run_(run), words_(words), ticks_([&run] { return run.now(); }) {}

void GameLoop::begin(Level level, Scene scene, std::string folder) {
    view_ = GameView(std::move(level), std::move(scene));
    folder_ = std::move(folder);
    unshown_ = {};
    physics_ = {};
    active_ = true;
    playsOn_ = false;
    input_.releaseAll();
    skipTime();
}

void GameLoop::end() {
    active_ = paused_ = false;
    input_.releaseAll();
}

void GameLoop::followEdit(const Level& level, const Edit& edit) {
    edited_ = level;
    unshown_ = unshown_.then(edit);
}

void GameLoop::setMode(bool live, bool paused) {
    if (paused_ && !paused)
        lastButtons_ = takeInput().buttons; // What was tapped during the pause is not played.
    live_ = live;
    paused_ = paused;
    ticks_.reset();
    owner_.modeChanged();
}

void GameLoop::resume() { setMode(purpose_ == Purpose::Game || (run_.trail() && run_.tick() == run_.length()), false); }

void GameLoop::scrub(int tick) {
    if (std::abs(tick - run_.tick()) > 1)
        view_.snapCamera();
    if (active_ && (live_ || !paused_))
        setMode(false, true);
    run_.seek(tick);
}

void GameLoop::step(int ticks) {
    if (ticks > 0 && active_ && run_.isReady() && run_.tick() == run_.length()) {
        setMode(true, true);
        run_.advance(takeInput());
    } else {
        scrub(run_.tick() + ticks);
    }
}

void GameLoop::setSpeed(double speed) {
    ticks_.setSpeed(speed);
    owner_.modeChanged();
}

void GameLoop::pressKey(const KeyCode& key, bool repeated) {
    if (!active_)
        return;
    const std::optional<Control> control = input_.bindings().controlOf(key);
    input_.press(key);
    if (purpose_ == Purpose::Playtest && (control == Control::StepBack || control == Control::StepForward))
        step(control == Control::StepBack ? -1 : 1);
    else if (control && !repeated)
        takeControl(*control);
    else if (!repeated)
        owner_.takeKey(key);
}

void GameLoop::takeControl(Control control) {
    const bool won = run_.frame().won;
    if (control == Control::Pause && paused_)
        resume();
    else if (control == Control::Pause)
        setMode(live_, true);
    else if (control == Control::Rewind && purpose_ == Purpose::Game)
        owner_.restart();
    else if (control == Control::Rewind && won)
        setMode(live_, false);
    else if (control == Control::Confirm && won)
        owner_.playOn();
    else if (control == Control::Confirm)
        setMode(true, false);
}

void GameLoop::pressMouse(Vec2 screen) {
    if (active_)
        input_.touch(mouse, screen, owner_.dragsFrom(viewport().toWorld(screen)));
}

std::string GameLoop::keyCap(Control control) const {
    const KeyCodes& keys = input_.bindings().keysOf(control);
    return keys.empty() ? std::string() : words_.keyCap(keys.front());
}

void GameLoop::frame() {
    const double now = run_.now();
    advance(now - std::exchange(lastFrame_, now).value_or(now));
}

void GameLoop::advance(double seconds) {
    if (!active_)
        return;
    view_.passTime(seconds);
    run_.poll();
    if (run_.isSlow())
        lookAtPhysics();
    if (!run_.isCurrent() || owner_.holdsTime())
        return;
    if (isRewinding())
        run_.seek(run_.tick() - rewoundTicksPerTick * ticks_.advance(seconds, [this] { return run_.isReady(); }));
    else if (!paused_)
        ticks_.advance(seconds, [this] { return tick(); });
    if (std::exchange(playsOn_, false))
        owner_.playOn();
}

Input GameLoop::takeInput() { return {input_.take(viewport(), view_.player()), input_.drag(viewport())}; }

bool GameLoop::tick() {
    if (paused_ || !run_.isReady())
        return false;
    const Input input = takeInput();
    Buttons pressed;
    pressed.bits = static_cast<std::uint8_t>(input.buttons.bits & ~std::exchange(lastButtons_, input.buttons).bits);
    if (!live_ && pressed != Buttons{}) {
        live_ = true;
        owner_.modeChanged();
    }
    if (live_)
        run_.advance(input);
    else
        run_.seek(run_.tick() + 1);

    const Frame& shown = run_.frame();
    const int sinceWin = shown.won ? shown.tick - shown.playTicks : 0;
    if (purpose_ == Purpose::Game)
        playsOn_ |= sinceWin > shortestWinScreen && (pressed.has(Button::Jump) || pressed.has(Button::Fire));
    else if (live_ ? sinceWin == recordedAfterWin : run_.tick() == run_.length())
        setMode(live_, true);
    return true;
}

double GameLoop::blend() const {
    return paused_ || isRewinding() || run_.isSlow() || !run_.isReady() ? 1 : ticks_.blend();
}

void GameLoop::lookAtPhysics() {
    if (showsPhysics_ && run_.isReady())
        physics_ = run_.timeline()->simulation().debugView(viewport().visible());
}

const DrawList& GameLoop::draw(Vec2 size, double pixelRatio, PictureSource& pictures) {
    const bool current = active_ && run_.isCurrent();
    if (current && !unshown_.empty())
        view_.apply(std::exchange(edited_, {}), std::exchange(unshown_, {}));
    if (current)
        view_.show(run_.previousFrame(), run_.frame(), blend());
    view_.drawLevel(list_, size, pixelRatio, pictures);
    if (current) {
        lookAtPhysics();
        if (showsPhysics_)
            drawPhysicsOverlay(list_, physics_);
        owner_.drawOver(list_);
    }
    view_.drawHud(list_, owner_.hud(), words_);
    return list_;
}

} // namespace jw::inline play
