#include "editor/playtest/play/playback.h"

#include "editor/canvas/canvas.h"
#include "editor/document/problem_tracker.h"
#include "editor/formats/level_files.h"
#include "editor/playtest/open_game.h"
#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/play_words.h"
#include "editor/playtest/runs/run_painting.h"
#include "editor/tools/picker.h"
#include "editor/workbench/editor_audio.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/play_view.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QWidget>
#include <QWindow>

namespace jw::inline playtest {

namespace {

/// A wait for the world that is no longer than this is not shown.
constexpr int unshownWaitMilliseconds = 150;

} // namespace

Playback::Playback(Workbench& workbench, Canvas& canvas, CurrentRun& run)
    : workbench_(workbench), canvas_(canvas), run_(run), loop_(GameLoop::Purpose::Playtest, *this, run, words_) {
    EditorAudio& audio = EditorAudio::of(workbench);
    loop_.sound().attach(&audio.output(), editorFiles());
    loop_.sound().setVolumes(audio.playVolumes());
    connect(&audio, &EditorAudio::volumesChanged, this,
            [this, &audio] { loop_.sound().setVolumes(audio.playVolumes()); });
    connect(&workbench, &Workbench::documentSwitched, this, &Playback::followDocument);
    connect(&run, &CurrentRun::changed, this, [this] {
        // The level has been saved under another name.
        if (document_ == &workbench_.document() && home_ != run_.room())
            enter();
        loop_.showVisit();
    });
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
    loop_.sound().attach(nullptr, editorFiles()); // The output has gone first.
    view_.reset();
    delete container_;
}

void Playback::play(Recording beginning, const std::string& origin) {
    if (!mayPlay(origin))
        return;
    // First, so that the world is built while the view gets ready.
    run_.startAfresh(std::move(beginning), origin);
    enter();
    loop_.setMode(true, false);
    focusGame();
}

void Playback::watch(Recording recording, const std::string& origin, std::optional<Entry> entry) {
    if (!mayPlay(origin))
        return;
    run_.load(std::move(recording), 0, {}, origin, std::move(entry));
    enter();
    loop_.setMode(false, false);
    focusGame();
}

void Playback::race(Recording recording, const std::string& origin) {
    play({.start = recording.start, .abilities = recording.abilities}, origin);
    if (isPlaying())
        rival_.start(gameBeginningIn(workbench_, run_.origin()), std::move(recording));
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
    if (isPlaying() && !isPaused()) {
        pause();
        pausedByPlayer();
    } else {
        resume();
    }
}

void Playback::pausedByPlayer() {
    // Not from within the game's own key event, which a dialog about the file would outlive.
    if (run_.visit() && !run_.isInRoom())
        QTimer::singleShot(0, this, [this] {
            if (isPaused() && run_.visit())
                showRoom(std::string(run_.visit()->entry.path));
        });
}

bool Playback::showRoom(const std::string& path) {
    if (run_.room() == path)
        return true;
    const QScopedValueRollback changing(changingRoom_, true);
    if (Document* open = documentPlayedAs(workbench_, path))
        workbench_.showDocument(*open);
    else
        workbench_.open(toQt(path));
    return run_.room() == path;
}

void Playback::followDocument() {
    if (!isPlaying())
        return;
    if (!changingRoom_ || !run_.trail()) {
        stop();
        return;
    }
    document_ = nullptr;
    enter();
    focusGame();
}

void Playback::stop() {
    if (!isPlaying())
        return;
    Document& document = *std::exchange(document_, nullptr);
    loop_.end();
    EditorAudio::of(workbench_).setPlaying(false);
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

bool Playback::mayPlay(const std::string& origin) {
    Document& document = workbench_.document();
    document.cancel();
    if (!origin.empty() && origin != run_.room())
        return true;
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
    loop_.input().setBindings(savedKeys(workbench_.settings()));
    loop_.setLessMotion(wantsLessMotion());
    home_ = run_.room();
    EditorAudio::of(workbench_).setPlaying(true);
    loop_.begin(home_, document.level(), canvas_.context().picker.scene(), document.folder().toStdString());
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
    if (rival_.exists())
        rival_.follow(gameBeginningIn(workbench_, run_.origin()));
}

void Playback::followRun() {
    // Until the loop has turned to another visit, the plot's subject is of the last.
    if (isPlaying() && run_.isReady() && run_.visit() == loop_.shownVisit())
        plot_.sample(run_.timeline()->simulation());
}

void Playback::watchSelection() {
    const Handles& selection = workbench_.document().selection();
    const bool elsewhere = run_.visit() && !run_.isInRoom();
    plot_.watch(selection.size() == 1 && !elsewhere ? selection.front() : Handle::None);
    followRun();
}

void Playback::visitChanged() { watchSelection(); }

void Playback::failed(const Problem& problem) {
    workbench_.showBanner(Severity::Error, tr("The player cannot go on. %1").arg(placedWords(workbench_, problem)));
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
    const Handle goal = run_.frame().goal;
    const std::string next = goal == Handle::None ? "" : run_.level()[goal].as<Zone>()->next;
    return next.empty() ? QString() : toQt(InstalledFiles().resolvePath(loop_.folder(), next));
}

void Playback::playOn() {
    const QString next = nextLevel();
    if (next.isEmpty()) {
        play({.start = run_.recording().start, .abilities = run_.recording().abilities}, std::string(run_.origin()));
        return;
    }
    const Document* finished = document_;
    stop();
    workbench_.open(next);
    if (&workbench_.document() != finished || QFileInfo(next) == QFileInfo(finished->path()))
        play();
}

void Playback::drawOver(DrawList& list, PictureSource& pictures) {
    const int shown = run_.frame().tick;
    if (isPaused() || loop_.isRewinding() || !isLive())
        drawNearbyTrail(list, *run_.trail(), shown);
    rival_.draw(list, pictures, *run_.visit(), shown, loop_.blend());
    plot_.draw(list, run_.level());
}

} // namespace jw::inline playtest
