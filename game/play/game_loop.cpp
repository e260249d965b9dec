#include "game/play/game_loop.h"

#include "game/draw/physics_overlay.h"
#include "game/project/played_level.h"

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

void GameLoop::begin() {
    home_.reset();
    shown_.reset();
    activate();
}

void GameLoop::begin(std::string path, Level level, Scene scene, std::string folder) {
    view_ = GameView(std::move(level), std::move(scene));
    folder_ = folder;
    home_ = Home{std::move(path), std::move(folder)};
    shown_.reset();
    activate();
}

void GameLoop::activate() {
    physics_ = {};
    playing_.reset();
    active_ = true;
    playsOn_ = failed_ = false;
    sound_.cutEffects();
    input_.releaseAll();
    lastFrame_.reset();
    showVisit();
}

void GameLoop::followRun() {
    if (playing_ && !run_.isMoving()) {
        const int tick = *std::exchange(playing_, std::nullopt);
        if (run_.isCurrent() && run_.frame().tick == tick) {
            const Trail& trail = *run_.trail();
            notePlayed({*trail.visits[trail.visitAt(tick - 1)], trail.eventsAt(tick), run_.frame()});
        }
    }
    showVisit();
}

void GameLoop::notePlayed(const PlayedTick& tick) {
    sound_.hear(tick.visit.level(), tick.events, tick.frame, viewport().visible());
    owner_.played(tick);
}

void GameLoop::showVisit() {
    if (!active_ || !run_.isCurrent() || run_.visit() == shown_)
        return;
    const VisitPtr before = std::exchange(shown_, run_.visit());
    const Entry& entry = shown_->entry;
    if (home_ && entry.path == home_->path && !hasLentPlayer(shown_->level())) {
        if (home_->parked)
            view_ = *std::exchange(home_->parked, std::nullopt);
        folder_ = home_->folder;
    } else if (!before || &before->level() != &shown_->level()) {
        if (home_ && !home_->parked)
            home_->parked = std::move(view_);
        view_ = GameView(shown_->level(), ahead_.takeScene(*shown_));
        folder_ = folderOf(entry.path);
    }
    sound_.setLevel(shown_->level(), folder_);
    // A replay after an edit has visits of its own, and is no reason to move the camera.
    if (before && before->entry.visit == entry.visit && before->entry.path == entry.path)
        return;
    view_.snapCamera();
    physics_ = {};
    owner_.visitChanged();
}

void GameLoop::end() {
    active_ = paused_ = false;
    sound_.stop();
    input_.releaseAll();
}

void GameLoop::followEdit(const Level& level, const Edit& edit) {
    if (!home_)
        return;
    home_->edited = level;
    home_->unshown = home_->unshown.then(edit);
}

void GameLoop::setMode(bool live, bool paused) {
    if (paused_ && !paused)
        lastButtons_ = takeInput().buttons; // What was tapped during the pause is not played.
    live_ = live;
    paused_ = paused;
    sound_.setPaused(paused);
    ticks_.reset();
    owner_.modeChanged();
}

void GameLoop::resume() { setMode(purpose_ == Purpose::Game || (run_.trail() && run_.tick() == run_.length()), false); }

void GameLoop::scrub(int tick) {
    if (std::abs(tick - run_.tick()) > 1)
        view_.snapCamera();
    if (active_ && (live_ || !paused_))
        setMode(false, true);
    playing_.reset();
    sound_.cutEffects();
    run_.seek(tick);
    showVisit();
}

void GameLoop::step(int ticks) {
    if (ticks > 0 && active_ && run_.isReady() && run_.tick() == run_.length()) {
        setMode(true, true);
        run_.advance(takeInput());
        showVisit();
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
    if (isRewinding())
        sound_.cutEffects();
    if (control == Control::Pause && paused_) {
        resume();
    } else if (control == Control::Pause) {
        setMode(live_, true);
        owner_.pausedByPlayer();
    } else if (control == Control::Rewind && purpose_ == Purpose::Game) {
        owner_.restart();
    } else if (control == Control::Rewind && (won || run_.failure())) {
        setMode(live_, false);
    } else if (control == Control::Confirm && won) {
        owner_.playOn();
    } else if (control == Control::Confirm) {
        setMode(true, false);
    }
}

void GameLoop::pressPointer(int id, Vec2 screen) {
    if (active_)
        input_.touch(id, screen,
                     (id == mouse || purpose_ == Purpose::Game) && owner_.dragsFrom(viewport().toWorld(screen)));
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
    followRun();
    if (run_.isSlow())
        lookAtPhysics();
    if (!run_.isCurrent() || owner_.holdsTime())
        return;
    if (isRewinding())
        run_.seek(run_.tick() - rewoundTicksPerTick * ticks_.advance(seconds, [this] { return run_.isReady(); }));
    else if (!paused_)
        ticks_.advance(seconds, [this] { return tick(); });
    showVisit();
    if (GameLevels* levels = run_.levels(); levels && run_.frame().player)
        ahead_.poll(*levels, run_.visit(), run_.frame().player->position);
    if (const Failure failure = run_.failure(); !std::exchange(failed_, failure.has_value()) && failure) {
        setMode(live_, true);
        owner_.failed(*failure);
    } else if (std::exchange(playsOn_, false)) {
        owner_.playOn();
    }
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
    if (speed() == 1 && (live_ || run_.tick() < run_.length()))
        playing_ = run_.tick() + 1;
    if (live_)
        run_.advance(input);
    else
        run_.seek(run_.tick() + 1);
    followRun();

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
    // A visit that frame() has not met yet would be drawn with the pictures of another folder.
    const bool current = active_ && run_.isCurrent() && run_.visit() == shown_;
    if (current && home_ && !home_->parked && !home_->unshown.empty())
        view_.apply(std::exchange(home_->edited, {}), std::exchange(home_->unshown, {}));
    if (current) {
        view_.show(run_.previousFrame(), run_.frame(), blend());
        view_.adorn(*run_.trail(), *shown_, lessMotion_, paused_);
    }
    view_.drawLevel(list_, size, pixelRatio, pictures, showsLogic_);
    if (current) {
        lookAtPhysics();
        if (showsPhysics_)
            drawPhysicsOverlay(list_, physics_);
        owner_.drawOver(list_, pictures);
    }
    view_.drawHud(list_, owner_.hud(), pictures, input_, words_);
    owner_.drawOverHud(list_, pictures);
    return list_;
}

} // namespace jw::inline play
