#include "app/window/tutorial/tutorial.h"

#include "app/window/main_window.h"
#include "app/window/tutorial/control_ring.h"
#include "app/window/tutorial/guide_strip.h"
#include "app/window/tutorial/steps.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/formats/writing/write_gate.h"
#include "editor/panels/project/new_project.h"
#include "editor/playtest/play/current_run.h"
#include "editor/tools/tool_driver.h"
#include "game/base/geometry.h"
#include "game/hosts/qt/words.h"

#include <QFileInfo>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QToolButton>

namespace jw::inline window {
namespace {

int lastTutorialStep() { return static_cast<int>(tutorialSteps().size()) - 1; }

const TutorialStep& tutorialStep(int index) { return tutorialSteps()[static_cast<std::size_t>(index)]; }

/// The one in view that runs it, or has it in its fly-out.
const QWidget* buttonOfAction(const QWidget& window, QAction* action) {
    for (const QToolButton* button : window.findChildren<QToolButton*>())
        if (button->isVisible() &&
            (button->defaultAction() == action || (button->menu() && button->menu()->actions().contains(action))))
            return button;
    return nullptr;
}

} // namespace

TutorialProgress TutorialProgress::read(const QSettings& settings) {
    return {settings.value("tutorial/level").toString(),
            std::clamp(settings.value("tutorial/step").toInt(), 0, lastTutorialStep()),
            settings.value("tutorial/skipped").toStringList(), settings.value("tutorial/left").toBool()};
}

void TutorialProgress::write(QSettings& settings) const {
    settings.setValue("tutorial/level", level);
    settings.setValue("tutorial/step", step);
    settings.setValue("tutorial/skipped", skipped);
    settings.setValue("tutorial/left", left);
}

bool TutorialProgress::canGoOn() const { return step < lastTutorialStep() && QFileInfo(level).isFile(); }

Tutorial::Tutorial(MainWindow& window)
    : QObject(&window), window_(window), progress_(TutorialProgress::read(window.settings())), strip_(new GuideStrip),
      ring_(new ControlRing(*window.window())) {
    window.addAboveCanvas(strip_);
    window.canvas().addOverlay([self = QPointer(this)](Overlay& overlay) {
        if (self)
            self->paintMark(overlay);
    });
    // Docks move, and play and the proof go on by themselves, so it looks again and again.
    looking_.setInterval(120);
    connect(&looking_, &QTimer::timeout, this, &Tutorial::look);
    connect(window.findChild<CurrentRun*>(), &CurrentRun::moved, this, [this] {
        if (looking_.isActive() && !cameBack_ && tutorialStep(progress_.step).hasHappened && isDone())
            look();
    });
    connect(&window, &Workbench::documentSwitched, this, &Tutorial::followDocument);
    connect(strip_, &GuideStrip::backClicked, this, [this] {
        finished_.clear();
        cameBack_ = true;
        goTo(progress_.step - 1);
        look();
    });
    connect(strip_, &GuideStrip::nextClicked, this, &Tutorial::skip);
    connect(strip_, &GuideStrip::leaveClicked, this, &Tutorial::leave);
}

void Tutorial::begin() {
    const QString project = askForNewProject(window_, tr("Tutorial: Name Your Game's Folder"), tr("My First Game"),
                                             "tutorial/game/game.jwp");
    if (project.isEmpty())
        return;
    progress_ = {.level = QFileInfo(project).path() + "/crossing.jwl", .skipped = {}};
    progress_.write(window_.settings());
    window_.open(project);
    window_.canvas().setFocus();
}

void Tutorial::goOn() {
    if (!progress_.canGoOn())
        return begin();
    progress_.left = false;
    progress_.write(window_.settings());
    window_.open(progress_.level);
    followDocument();
}

void Tutorial::followDocument() {
    const Document& document = window_.document();
    const bool shown = !progress_.left && !progress_.level.isEmpty() && isSameFile(document.path(), progress_.level);
    strip_->setVisible(shown);
    if (!shown) {
        looking_.stop();
        ring_->hide();
        window_.canvas().update();
        return;
    }
    // What was built may have been closed without being saved.
    int step = 0;
    while (step < progress_.step && (!tutorialStep(step).isBuilt || tutorialStep(step).isBuilt(document.level()) ||
                                     progress_.skipped.contains(tutorialStep(step).id)))
        ++step;
    finished_.clear();
    cameBack_ = false;
    canvasSize_ = {};
    looking_.start();
    goTo(progress_.step == lastTutorialStep() ? progress_.step : step);
    // Not from within this signal, of which other features have yet to hear.
    QTimer::singleShot(0, this, &Tutorial::look);
}

bool Tutorial::isDone() {
    const TutorialStep& step = tutorialStep(progress_.step);
    return step.isBuilt ? step.isBuilt(window_.document().level()) : step.hasHappened && step.hasHappened(window_);
}

void Tutorial::look() {
    Canvas& canvas = window_.canvas();
    if (!looking_.isActive() || canvas.driver().inGesture())
        return;
    cameBack_ = cameBack_ && isDone();
    while (!cameBack_ && isDone()) {
        finished_ = translated(tutorialStep(progress_.step).title);
        progress_.skipped.removeAll(tutorialStep(progress_.step).id);
        goTo(progress_.step + 1);
    }
    const TutorialStep& step = tutorialStep(progress_.step);
    strip_->showPage(
        {progress_.step, lastTutorialStep(), translated(step.title), wordsOfStep(step, window_), finished_, cameBack_});
    ring_->pointAt(strip_->isVisible() ? controlToUse() : nullptr);
    if (const QSize before = std::exchange(canvasSize_, canvas.size());
        !before.isValid() || before.width() != canvas.width())
        canvas.fit(tutorialStage);
    else if (before != canvas.size())
        revealMark();
}

void Tutorial::goTo(int step) {
    progress_.step = step;
    progress_.write(window_.settings());
    revealMark();
    window_.canvas().update();
}

void Tutorial::skip() {
    if (progress_.step == lastTutorialStep())
        return leave();
    if (const QString id = tutorialStep(progress_.step).id; !isDone() && !progress_.skipped.contains(id))
        progress_.skipped << id;
    finished_.clear();
    goTo(progress_.step + 1);
    look();
}

void Tutorial::leave() {
    progress_.left = true;
    progress_.write(window_.settings());
    followDocument();
}

void Tutorial::revealMark() {
    const TutorialStep& step = tutorialStep(progress_.step);
    const std::optional<StepMark> mark = step.mark ? step.mark(window_.document().level()) : std::nullopt;
    const Bounds seen = window_.canvas().view().visible();
    if (mark && !(seen.contains(mark->area.min) && seen.contains(mark->area.max)))
        window_.canvas().fit(tutorialStage);
}

const QWidget* Tutorial::controlToUse() const {
    const TutorialStep& step = tutorialStep(progress_.step);
    const bool needsTool = *step.tool && window_.canvas().toolId() != step.tool;
    QAction* action = window_.actions().find(needsTool ? step.tool : step.control);
    const bool playing = window_.canvas().isHidden();
    if (playing && std::string_view(step.control) == "play.start")
        return nullptr;
    if (playing && action && !action->isEnabled())
        action = window_.actions().find("play.stop");
    if (!action || action->isChecked())
        return nullptr;
    const QWidget* button = buttonOfAction(*window_.window(), action);
    // A tool brings back its panel.
    return button || !*step.tool ? button : buttonOfAction(*window_.window(), window_.actions().find(step.tool));
}

void Tutorial::paintMark(Overlay& overlay) const {
    const TutorialStep& step = tutorialStep(progress_.step);
    const std::optional<StepMark> mark =
        looking_.isActive() && step.mark ? step.mark(window_.document().level()) : std::nullopt;
    if (!mark)
        return;
    Points corners = rectangleCorners({mark->area.centre()}, mark->area.size());
    overlay.outline(corners, guideColour, 0.25);
    corners.push_back(corners.front());
    overlay.polyline(corners, Qt::white, Qt::SolidLine, 5);
    overlay.polyline(corners, guideColour, Qt::SolidLine, 2.5);
    if (mark->from) {
        overlay.line(*mark->from, mark->to, Qt::white, Qt::SolidLine, 4);
        overlay.arrow(*mark->from, mark->to, guideColour);
        overlay.grip(*mark->from, GripLook::Round, guideColour, true);
    }
    overlay.label({mark->area.centre().x, mark->area.min.y}, mark->from ? tr("Drag") : tr("Click"), {0, 18});
}

} // namespace jw::inline window
