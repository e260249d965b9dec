#include "editor/playtest/play/playback.h"

#include "editor/canvas/canvas.h"
#include "editor/document/problem_tracker.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/play_words.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/tools/picker.h"
#include "game/draw/physics_overlay.h"
#include "game/hosts/qt/game_player.h"
#include "game/hosts/qt/play_view.h"

#include <QFileInfo>
#include <QWidget>
#include <QWindow>

namespace jw::inline playtest {

namespace {

/// For how long the recording goes on after a win.
constexpr int ticksAfterWin = 2 * ticksPerSecond;
constexpr int rewoundTicksPerTick = 2;
/// A wait for the world that is no longer than this is not shown.
constexpr int unshownWaitMilliseconds = 150;

} // namespace

Playback::Playback(Workbench& workbench, Canvas& canvas, CurrentRun& run)
    : workbench_(workbench), canvas_(canvas), run_(run) {
    connect(&workbench, &Workbench::documentSwitched, this, &Playback::stop);
    connect(&workbench, &Workbench::documentAboutToClose, this, [this](Document& document) {
        if (&document == document_)
            stop();
    });
    connect(&workbench, &Workbench::levelChanged, this, &Playback::followEdit);
    connect(&workbench, &Workbench::selectionChanged, this, &Playback::watchSelection);
    connect(&run, &CurrentRun::changed, this, &Playback::showRun);
    connect(&run, &CurrentRun::moved, this, &Playback::followRun);
    connect(&run, &CurrentRun::failed, this, [this](const Problems& errors) {
        if (!isPlaying())
            return;
        stop();
        refuseToPlay(workbench_, errors);
    });
}

Playback::~Playback() {
    view_.reset();
    delete container_;
}

void Playback::play(std::optional<Vec2> start) {
    if (!mayPlay())
        return;
    // First, so that the world is built while the view gets ready.
    run_.startAfresh(start);
    enter();
    setMode(true, false);
}

void Playback::watch(Recording recording) {
    if (!mayPlay())
        return;
    run_.load(std::move(recording), 0);
    enter();
    setMode(false, false);
}

void Playback::race(Recording recording) {
    play(recording.start);
    if (isPlaying())
        rival_.start(document_->level(), std::move(recording));
}

bool Playback::goOn() {
    if (!isPlaying() && !mayPlay())
        return false;
    run_.retry();
    if (!isPlaying())
        enter();
    return true;
}

void Playback::resume() {
    if (goOn())
        setMode(run_.trail() && run_.tick() == run_.length(), false);
}

void Playback::takeOver() {
    if (goOn())
        setMode(true, false);
}

void Playback::pause() {
    if (isPlaying())
        setMode(live_, true);
}

void Playback::togglePause() {
    if (isPlaying() && !paused_)
        pause();
    else
        resume();
}

void Playback::stop() {
    if (!isPlaying())
        return;
    Document& document = *std::exchange(document_, nullptr);
    paused_ = rewinding_ = false;
    rival_.clear();
    workbench_.coverCanvas(nullptr);
    if (document.revision() == revisionBefore_)
        document.select(selectionBefore_);
    emit changed();
}

void Playback::scrub(int tick) {
    if (isPlaying()) {
        // Not by setMode(), which would take the focus from a timeline that is worked by keyboard.
        const bool wasRunning = live_ || !paused_;
        live_ = false;
        paused_ = true;
        if (std::abs(tick - run_.tick()) > 1)
            view_->snapCamera();
        if (wasRunning)
            emit changed();
    }
    run_.seek(tick);
}

void Playback::step(int ticks) {
    if (ticks > 0 && isPlaying() && run_.isReady() && run_.tick() == run_.length()) {
        setMode(true, true);
        run_.advance({view_->takeButtons(), view_->drag()});
    } else {
        scrub(run_.tick() + ticks);
    }
}

void Playback::setSpeed(double speed) {
    clock_.setSpeed(speed);
    focusGame();
    emit changed();
}

void Playback::focusGame() {
    // Not through the container, which passes the focus on to the next widget if the game has just had it.
    // Even if it seems to have the focus: straight after a Stop, the loss has not been heard of yet.
    if (isPlaying())
        view_->window()->requestActivate();
}

bool Playback::mayPlay() {
    Document& document = workbench_.document();
    document.cancel();
    if (const ProblemTracker& tracker = ProblemTracker::of(document);
        tracker.isCurrent() && hasErrors(tracker.problems())) {
        refuseToPlay(workbench_, tracker.problems());
        return false;
    }
    return true;
}

void Playback::enter() {
    Document& document = workbench_.document();
    if (!view_)
        makeView();
    view_->setLevel(document.level(), canvas_.context().picker.scene(), document.folder());
    view_->awaitFrames(unshownWaitMilliseconds);
    unshown_ = {};
    debug_ = {};
    if (!isPlaying()) {
        document_ = &document;
        selectionBefore_ = document.selection();
        revisionBefore_ = document.revision();
        workbench_.coverCanvas(container_);
    }
    watchSelection();
}

void Playback::makeView() {
    view_ = std::make_unique<PlayView>(workbench_.images(), workbench_.settings());
    container_ = QWidget::createWindowContainer(view_->window(), workbench_.window());
    container_->setObjectName("playView");
    container_->setAccessibleName(tr("Game"));
    container_->setFocusPolicy(Qt::StrongFocus);
    view_->setOverlay([this](DrawList& list) { drawOver(list); });
    view_->setDragFilter([this](Vec2 at) { return claimsPress(at); });
    connect(view_.get(), &PlayView::frameDue, this, &Playback::runFor);
    connect(view_.get(), &PlayView::controlPressed, this, &Playback::takeControl);
    connect(view_.get(), &PlayView::controlReleased, this,
            [this](Control control) { rewinding_ = rewinding_ && control != Control::Rewind; });
    connect(view_.get(), &PlayView::otherKeyPressed, this, [this](int key) {
        if (key == Qt::Key_Escape)
            stop();
    });
    if (!view_->usesOpenGL())
        workbench_.showBanner(Severity::Warning, noOpenGlNotice());
}

void Playback::setMode(bool live, bool paused) {
    if (paused_ && !paused)
        lastButtons_ = view_->takeButtons(); // What was tapped during the pause is not played.
    live_ = live;
    paused_ = paused;
    clock_.reset();
    showRun();
    focusGame();
    emit changed();
}

void Playback::followEdit(const Edit& edit) {
    if (!isPlaying())
        return;
    unshown_ = unshown_.then(edit);
    rival_.follow(document_->level());
}

void Playback::followRun() {
    if (isPlaying() && run_.isReady())
        plot_.sample(run_.timeline()->simulation());
}

void Playback::watchSelection() {
    const Handles& selection = workbench_.document().selection();
    plot_.watch(selection.size() == 1 ? selection.front() : Handle::None);
    followRun();
}

void Playback::runFor(double seconds) {
    if (!isPlaying())
        return;
    if (run_.isSlow())
        lookAtPhysics();
    if (run_.isCurrent() && !rival_.isLate()) {
        if (rewinding_)
            run_.seek(run_.tick() - rewoundTicksPerTick * clock_.advance(seconds, [this] { return run_.isReady(); }));
        else if (!paused_)
            clock_.advance(seconds, [this] { return tick(); });
    }
    showRun();
}

bool Playback::tick() {
    if (paused_ || !run_.isReady())
        return false;
    const Buttons buttons = view_->takeButtons();
    const Buttons before = std::exchange(lastButtons_, buttons);
    if (!live_ && (buttons.bits & ~before.bits) != 0) {
        live_ = true;
        emit changed();
    }
    if (live_)
        run_.advance({buttons, view_->drag()});
    else
        run_.seek(run_.tick() + 1);
    const Frame& frame = run_.frame();
    if (live_ ? frame.won && frame.tick == frame.playTicks + ticksAfterWin : run_.tick() == run_.length())
        pause();
    return true;
}

double Playback::blend() const {
    return paused_ || rewinding_ || run_.isSlow() || !run_.isReady() ? 1 : clock_.blend();
}

void Playback::showRun() {
    if (!isPlaying())
        return;
    if (run_.isCurrent()) {
        if (!unshown_.empty())
            view_->applyEdit(document_->level(), std::exchange(unshown_, {}));
        view_->showFrames(run_.previousFrame(), run_.frame(), blend());
    }
    view_->setHud(hud());
}

Hud Playback::hud() const { return playtestHud(workbench_, run_, *this); }

void Playback::takeControl(Control control, bool repeated) {
    if (!isPlaying())
        return;
    if (control == Control::StepBack || control == Control::StepForward)
        step(control == Control::StepBack ? -1 : 1);
    if (repeated)
        return;
    if (control == Control::Pause) {
        togglePause();
    } else if (control == Control::Rewind) {
        rewinding_ = true;
        if (run_.frame().won)
            setMode(live_, false);
    } else if (control == Control::Confirm && run_.frame().won) {
        playOn();
    } else if (control == Control::Confirm) {
        takeOver();
    }
}

bool Playback::claimsPress(Vec2 at) {
    if (!run_.isReady())
        return true;
    const Simulation& simulation = run_.timeline()->simulation();
    const Handle picked = plottableAt(simulation, at, 10 / view_->viewport().scale);
    const bool steers = live_ && !paused_ && picked == Handle::None;
    if (picked != plot_.subject() && !steers) {
        plot_.watch(picked);
        followRun();
    }
    // A click on a replay must not count as input, which would take over.
    return !steers;
}

QString Playback::nextLevel() const {
    return nextLevelPath(run_.level(), run_.frame(), workbench_.document().folder());
}

void Playback::playOn() {
    const QString next = nextLevel();
    if (next.isEmpty()) {
        play(run_.recording().start);
        return;
    }
    const Document* finished = document_;
    stop();
    workbench_.open(next);
    if (&workbench_.document() != finished || QFileInfo(next) == QFileInfo(finished->path()))
        play();
}

void Playback::lookAtPhysics() {
    if (physics_ && run_.isReady())
        debug_ = run_.timeline()->simulation().debugView(view_->viewport().visible());
}

void Playback::drawOver(DrawList& list) {
    if (!isPlaying() || !run_.isCurrent())
        return;
    const int shown = run_.frame().tick;
    if (paused_ || rewinding_ || !live_)
        drawNearbyTrail(list, *run_.trail(), shown);
    rival_.draw(list, run_.level(), shown, blend());
    lookAtPhysics();
    if (physics_)
        drawPhysicsOverlay(list, debug_);
    plot_.draw(list, run_.level());
}

} // namespace jw::inline playtest
