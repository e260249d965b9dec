#include "editor/playtest/play/playback.h"

#include "editor/canvas/canvas.h"
#include "editor/document/problem_tracker.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/play_words.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/tools/picker.h"
#include "game/hosts/qt/play_view.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/session/session.h"

#include <QFileInfo>
#include <QWidget>
#include <QWindow>

namespace jw::inline playtest {

namespace {

/// A wait for the world that is no longer than this is not shown.
constexpr int unshownWaitMilliseconds = 150;

} // namespace

Playback::Playback(Workbench& workbench, Canvas& canvas, CurrentRun& run)
    : workbench_(workbench), canvas_(canvas), run_(run), loop_(GameLoop::Purpose::Playtest, *this, run, words_) {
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
    loop_.setMode(true, false);
    focusGame();
}

void Playback::watch(Recording recording) {
    if (!mayPlay())
        return;
    run_.load(std::move(recording), 0);
    enter();
    loop_.setMode(false, false);
    focusGame();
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
        loop_.resume();
    focusGame();
}

void Playback::takeOver() {
    if (goOn())
        loop_.setMode(true, false);
    focusGame();
}

void Playback::pause() {
    if (isPlaying())
        loop_.setMode(isLive(), true);
    focusGame();
}

void Playback::togglePause() {
    if (isPlaying() && !isPaused())
        pause();
    else
        resume();
}

void Playback::stop() {
    if (!isPlaying())
        return;
    Document& document = *std::exchange(document_, nullptr);
    loop_.end();
    rival_.clear();
    workbench_.coverCanvas(nullptr);
    if (document.revision() == revisionBefore_)
        document.select(selectionBefore_);
    emit changed();
}

void Playback::step(int ticks) {
    loop_.step(ticks);
    // A step that is played takes its buttons from the game's keys.
    if (isLive())
        focusGame();
}

void Playback::setSpeed(double speed) {
    loop_.setSpeed(speed);
    focusGame();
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
    words_.readKeyboard();
    view_->readSettings(workbench_.settings());
    loop_.begin(document.level(), canvas_.context().picker.scene(), document.folder().toStdString());
    view_->awaitFrame(unshownWaitMilliseconds);
    if (!isPlaying()) {
        document_ = &document;
        selectionBefore_ = document.selection();
        revisionBefore_ = document.revision();
        workbench_.coverCanvas(container_);
    }
    watchSelection();
}

void Playback::makeView() {
    view_ = std::make_unique<PlayView>(loop_, workbench_.images());
    container_ = QWidget::createWindowContainer(view_->window(), workbench_.window());
    container_->setObjectName("playView");
    container_->setAccessibleName(tr("Game"));
    container_->setFocusPolicy(Qt::StrongFocus);
    connect(&run_, &CurrentRun::changed, view_.get(), &PlayView::noteFrame);
    if (!view_->usesOpenGL())
        workbench_.showBanner(Severity::Warning, noOpenGlNotice());
}

void Playback::followEdit(const Edit& edit) {
    if (!isPlaying())
        return;
    loop_.followEdit(document_->level(), edit);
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

Hud Playback::hud() const { return playtestHud(workbench_, run_, *this); }

void Playback::takeKey(const KeyCode& key) {
    if (key == "Escape")
        stop();
}

bool Playback::dragsFrom(Vec2 world) {
    if (!run_.isReady())
        return true;
    const Simulation& simulation = run_.timeline()->simulation();
    const Handle picked = plottableAt(simulation, world, 10 / loop_.viewport().scale);
    const bool steers = isLive() && !isPaused() && picked == Handle::None;
    if (picked != plot_.subject() && !steers) {
        plot_.watch(picked);
        followRun();
    }
    // A click on a replay must not count as input, which would take over.
    return !steers;
}

QString Playback::nextLevel() const {
    return toQt(
        nextLevelPath(run_.level(), run_.frame(), workbench_.document().folder().toStdString(), InstalledFiles()));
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

void Playback::drawOver(DrawList& list) {
    const int shown = run_.frame().tick;
    if (isPaused() || loop_.isRewinding() || !isLive())
        drawNearbyTrail(list, *run_.trail(), shown);
    rival_.draw(list, run_.level(), shown, loop_.blend());
    plot_.draw(list, run_.level());
}

} // namespace jw::inline playtest
