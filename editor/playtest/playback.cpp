#include "editor/playtest/playback.h"

#include "editor/document/problem_tracker.h"
#include "editor/playtest/action_button.h"
#include "editor/playtest/current_run.h"
#include "editor/playtest/run_painting.h"
#include "game/draw/physics_overlay.h"
#include "game/view/play_settings.h"
#include "game/view/play_view.h"
#include "game/view/words.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QWidget>
#include <QWindow>

namespace jw {

namespace {

/// For how long the recording goes on after a win.
constexpr int ticksAfterWin = 2 * ticksPerSecond;
constexpr int rewoundTicksPerTick = 2;

} // namespace

Playback::Playback(Workbench& workbench, CurrentRun& run) : workbench_(workbench), run_(run) {
    connect(&workbench, &Workbench::documentSwitched, this, &Playback::stop);
    connect(&workbench, &Workbench::documentAboutToClose, this, [this](Document& document) {
        if (&document == document_)
            stop();
    });
    connect(&workbench, &Workbench::levelChanged, this, &Playback::followEdit);
    connect(&workbench, &Workbench::selectionChanged, this, &Playback::watchSelection);
    connect(&run, &CurrentRun::moved, this, &Playback::followRun);
    connect(&run, &CurrentRun::failed, this, [this](const Problems& errors) {
        if (!isPlaying())
            return;
        stop();
        refuse(errors);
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
    run_.load({.start = start}, 0);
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
    if (!isPlaying())
        return;
    rivalRecording_ = std::move(recording);
    replayRival();
}

void Playback::resume() {
    if (!isPlaying() && !mayPlay())
        return;
    run_.retry();
    if (!isPlaying())
        enter();
    setMode(run_.timeline() && run_.tick() == run_.length(), false);
}

void Playback::takeOver() {
    if (!isPlaying() && !mayPlay())
        return;
    run_.retry();
    if (!isPlaying())
        enter();
    setMode(true, false);
}

void Playback::pause() {
    if (isPlaying())
        setMode(live_, true);
}

void Playback::stop() {
    if (!isPlaying())
        return;
    Document& document = *std::exchange(document_, nullptr);
    paused_ = rewinding_ = false;
    rivalJob_.cancel();
    rivalRecording_.reset();
    rival_.reset();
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
    if (isPlaying() && QGuiApplication::focusWindow() != view_->window())
        view_->window()->requestActivate();
}

bool Playback::mayPlay() {
    Document& document = workbench_.document();
    document.cancel();
    if (const ProblemTracker& tracker = ProblemTracker::of(document);
        tracker.isCurrent() && hasErrors(tracker.problems())) {
        refuse(tracker.problems());
        return false;
    }
    return true;
}

void Playback::enter() {
    Document& document = workbench_.document();
    if (!view_)
        makeView();
    view_->setLevel(document.level(), document.folder());
    unshown_ = {};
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
    connect(view_.get(), &PlayView::keyPressed, this,
            [this](int key, Qt::KeyboardModifiers, bool repeated) { keyPressed(key, repeated); });
    connect(view_.get(), &PlayView::keyReleased, this, [this](int key) {
        if (key == Qt::Key_R)
            rewinding_ = false;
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
    focusGame();
    emit changed();
}

void Playback::refuse(const Problems& problems) {
    constexpr int mostNamed = 3;
    QStringList lines;
    int errors = 0;
    for (const Problem& problem : problems) {
        if (problem.severity != Severity::Error || ++errors > mostNamed)
            continue;
        const QString words = translated(problem.message);
        lines << (problem.id.empty() ? words : tr("%1: %2").arg(toQt(problem.id), words));
    }
    lines.prepend(tr("The level cannot be played until %n error(s) in it are mended.", nullptr, errors));
    workbench_.showBanner(Severity::Error, lines.join('\n'));
    workbench_.showDock("problems");
}

void Playback::followEdit(const Edit& edit) {
    if (!isPlaying())
        return;
    unshown_ = unshown_.then(edit);
    replayRival();
}

void Playback::followRun() {
    if (isPlaying() && run_.isReady())
        plot_.sample(run_.timeline()->simulation());
}

void Playback::replayRival() {
    rival_.reset();
    if (!rivalRecording_)
        return;
    rivalJob_.start([this, level = document_->level(), recording = *rivalRecording_](const Job::Link& link) {
        if (Result<Trail> trail = computeTrail(level, recording, link.stop()))
            link.post([this, ready = std::make_shared<const Trail>(std::move(*trail))] { rival_ = ready; });
    });
}

void Playback::watchSelection() {
    const Handles& selection = workbench_.document().selection();
    plot_.watch(selection.size() == 1 ? selection.front() : Handle::None);
    followRun();
}

void Playback::runFor(double seconds) {
    if (!isPlaying())
        return;
    const bool ready = run_.isReady() && !rivalJob_.isBusy();
    if (ready && rewinding_)
        run_.seek(run_.tick() - rewoundTicksPerTick * clock_.advance(seconds, [] {}));
    else if (ready && !paused_)
        clock_.advance(seconds, [this] { tick(); });
    if (run_.isCurrent() && !unshown_.empty())
        view_->applyEdit(document_->level(), std::exchange(unshown_, {}));
    if (run_.isCurrent())
        view_->showFrames(run_.previousFrame(), run_.frame(), paused_ || rewinding_ || !ready ? 1 : clock_.blend());
    view_->setHud(hud());
}

void Playback::tick() {
    if (paused_)
        return;
    const Buttons buttons = view_->takeButtons();
    const Buttons before = std::exchange(lastButtons_, buttons);
    if (!live_ && (buttons.bits & ~before.bits) != 0) {
        live_ = true;
        emit changed();
    }
    if (live_) {
        run_.advance({buttons, view_->drag()});
        if (run_.frame().won && run_.tick() == run_.frame().playTicks + ticksAfterWin)
            pause();
        return;
    }
    run_.seek(run_.tick() + 1);
    if (run_.tick() == run_.length())
        pause();
}

void Playback::keyPressed(int key, bool repeated) {
    if (!isPlaying())
        return;
    if (key == Qt::Key_Comma || key == Qt::Key_Period)
        step(key == Qt::Key_Comma ? -1 : 1);
    if (repeated)
        return;
    if (key == Qt::Key_Escape) {
        stop();
    } else if (key == Qt::Key_R) {
        rewinding_ = true;
        if (run_.frame().won)
            setMode(live_, false);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (run_.frame().won)
            playOn();
        else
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
    const Level& level = document_->level();
    const Zone* goal = level.contains(run_.frame().goal) ? level[run_.frame().goal].as<Zone>() : nullptr;
    return goal && !goal->next.empty() ? QDir(document_->folder()).absoluteFilePath(toQt(goal->next)) : QString();
}

void Playback::playOn() {
    const QString next = nextLevel();
    if (next.isEmpty()) {
        play(run_.timeline()->recording().start);
        return;
    }
    const Document* finished = document_;
    stop();
    workbench_.open(next);
    if (&workbench_.document() != finished || QFileInfo(next) == QFileInfo(finished->path()))
        play();
}

void Playback::drawOver(DrawList& list) const {
    if (!isPlaying() || !run_.isReady())
        return;
    const Simulation& simulation = run_.timeline()->simulation();
    if (paused_ || rewinding_ || !live_)
        drawNearbyTrail(list, run_.timeline()->trail(), run_.tick());
    if (rival_ && !rival_->player.empty()) {
        const auto last = rival_->player.size() - 1;
        const auto now = static_cast<std::size_t>(run_.tick());
        PlayerFrame ghost = rival_->player[std::min(now, last)];
        if (now > 0 && now <= last && !paused_ && !rival_->player[now - 1].dead)
            ghost.position = lerp(rival_->player[now - 1].position, ghost.position, clock_.blend());
        drawPlayerGhost(list, simulation.level(), ghost, 0.5);
    }
    if (physics_)
        drawPhysicsOverlay(list, simulation);
    plot_.draw(list, simulation);
}

Hud Playback::hud() const {
    Hud hud;
    if (!isPlaying())
        return hud;
    const Frame& frame = run_.frame();
    hud.counters = frame.player.has_value();
    hud.winScreen = !rewinding_ && (live_ || run_.tick() == run_.length());
    if (frame.won) {
        hud.winHint = (nextLevel().isEmpty() ? tr("Enter plays again · %1 keeps this run · Esc stops")
                                             : tr("Enter plays the next level · %1 keeps this run · Esc stops"))
                          .arg(shortcutText(workbench_, "play.keep"));
    }
    if (!run_.isCurrent()) {
        hud.notice = run_.timeline() ? tr("Replaying your inputs in the changed level…") : tr("Getting ready…");
    } else if (rewinding_) {
        hud.notice = tr("Rewinding");
    } else if (frame.won && hud.winScreen) {
        return hud;
    } else if (paused_) {
        hud.notice = !live_ && run_.tick() == run_.length() ? tr("End of the run") : tr("Paused");
        hud.hint = tr("%1 goes on · Enter takes over · %2 edits from here")
                       .arg(shortcutText(workbench_, "play.pause"), shortcutText(workbench_, "play.edit"));
    } else if (clock_.lagging()) {
        hud.notice = slowedDownNotice();
    } else if (!live_) {
        hud.notice = tr("Replay");
        hud.hint = tr("Move or jump to take over");
    } else if (!frame.player && frame.tick < 4 * ticksPerSecond) {
        hud.hint = tr("Drag bodies with the mouse · Hold R to rewind · Esc stops");
    } else if (frame.tick < 4 * ticksPerSecond) {
        const auto key = [this](Button button) {
            return QKeySequence(keysOf(workbench_.settings(), button).value(0)).toString(QKeySequence::NativeText);
        };
        hud.hint = tr("%1 and %2 run · %3 jumps · Hold R to rewind · Esc stops")
                       .arg(key(Button::Left), key(Button::Right), key(Button::Jump));
    } else if (frame.player && frame.player->dead) {
        hud.hint = tr("Hold R to rewind · %1 pauses · Esc stops").arg(shortcutText(workbench_, "play.pause"));
    }
    return hud;
}

} // namespace jw
