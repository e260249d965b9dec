#include "game/hosts/qt/game_player.h"

#include "game/draw/physics_overlay.h"
#include "game/draw/scene.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QFileInfo>
#include <QWindow>

namespace jw::inline qt {

QString nextLevelPath(const Level& level, const Frame& frame, const QString& folder) {
    const Zone* goal = level.contains(frame.goal) ? level[frame.goal].as<Zone>() : nullptr;
    return goal && !goal->next.empty() ? resolvePath(folder, goal->next) : QString();
}

GamePlayer::GamePlayer(PlayView& view, QStringList paths, Loader load)
    : view_(view), waiting_(std::move(paths)), load_(std::move(load)) {
    connect(&view, &PlayView::frameDue, this, &GamePlayer::advance);
    connect(&view, &PlayView::controlPressed, this, [this](Control control, bool repeated) {
        if (!repeated && simulation_)
            takeControl(control);
    });
    connect(&view, &PlayView::otherKeyPressed, this, &GamePlayer::takeKey);
    view.setDragFilter(
        [this](Vec2 at) { return simulation_ && (ticking_.valid() || simulation_->draggableAt(at) != Handle::None); });
    view.setOverlay([this](DrawList& list) {
        lookAtPhysics();
        if (overlay_)
            drawPhysicsOverlay(list, physics_);
    });
}

GamePlayer::~GamePlayer() {
    view_.setDragFilter({});
    view_.setOverlay({});
}

Failure GamePlayer::start() { return begin(waiting_.value(0)); }

Failure GamePlayer::begin(const QString& path) {
    const Result<LevelToPlay> loaded = load_(path);
    Result<Simulation> simulation = loaded ? Simulation::create(loaded->level) : loaded.problem();
    if (!simulation) {
        Problem problem = simulation.problem();
        if (problem.file.empty())
            problem.file = path.toStdString();
        return problem;
    }
    // A goal may lead to a level further down the list; play goes on from there.
    const auto listed =
        std::ranges::find_if(waiting_, [&](const QString& other) { return QFileInfo(other) == QFileInfo(path); });
    if (listed != waiting_.end() && !(simulation_ && path == path_ && !current_.won))
        waiting_.erase(waiting_.begin(), listed + 1);
    path_ = path;
    folder_ = loaded->folder;
    ticking_ = {}; // Waits for it.
    simulation_ = std::move(*simulation);
    previous_ = current_ = simulation_->frame();
    pace_ = TickPace(current_);
    paused_ = false;
    clock_.reset();
    view_.setLevel(loaded->level, Scene(loaded->level), folder_);
    view_.showFrames(previous_, current_, 1);
    const std::string& name = loaded->level.settings().name;
    view_.window()->setTitle(tr("%1 – Jumpwright").arg(name.empty() ? QFileInfo(path).fileName() : toQt(name)));
    showHud();
    return {};
}

void GamePlayer::goTo(const QString& path) {
    if (path.isEmpty())
        emit finished();
    else if (const Failure failure = begin(path))
        emit failed(*failure);
}

QString GamePlayer::nextPath() const {
    const QString named = nextLevelPath(simulation_->level(), current_, folder_);
    return named.isEmpty() ? waiting_.value(0) : named;
}

bool GamePlayer::tick() {
    if (ticking_.valid())
        return false;
    const Buttons buttons = view_.takeButtons();
    const bool anew = (buttons.bits & ~held_.bits & (Button::Jump | Button::Fire).bits) != 0;
    // Not at once, or the last jump of a level would skip its win screen.
    goesOn_ = goesOn_ || (anew && current_.won && current_.tick - current_.playTicks > ticksPerSecond * 3 / 4);
    held_ = buttons;
    const auto play = [this, input = Input{buttons, view_.drag()}] {
        return TickPace::takesLong([&] { simulation_->tick(input); });
    };
    if (pace_.isSlow()) {
        lookAtPhysics();
        ticking_ = std::async(std::launch::async, play);
    } else {
        takeFrame(play());
    }
    return true;
}

void GamePlayer::takeFrame(bool tookLong) {
    pace_.note(tookLong);
    previous_ = std::exchange(current_, simulation_->frame());
}

void GamePlayer::lookAtPhysics() {
    if (overlay_ && simulation_ && !ticking_.valid())
        physics_ = simulation_->debugView(view_.viewport().visible());
}

void GamePlayer::advance(double seconds) {
    if (!simulation_)
        return;
    if (ticking_.valid() && ticking_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        takeFrame(ticking_.get());
    if (!paused_)
        clock_.advance(seconds, [this] { return tick(); });
    view_.showFrames(previous_, current_, paused_ || pace_.isSlow() ? 1 : clock_.blend());
    showHud();
    if (std::exchange(goesOn_, false))
        goTo(nextPath());
}

void GamePlayer::takeControl(Control control) {
    if (control == Control::Rewind) {
        goTo(QString(path_));
    } else if (control == Control::Confirm && current_.won) {
        goTo(nextPath());
    } else if (control == Control::Pause) {
        paused_ = !paused_;
        view_.takeButtons(); // What was tapped during the pause is not played.
    }
}

void GamePlayer::takeKey(int key) {
    if (key == Qt::Key_Escape)
        emit finished();
    else if (key == Qt::Key_F3)
        overlay_ = !overlay_;
    else if (key == Qt::Key_F11)
        view_.window()->setWindowStates(view_.window()->windowStates() ^ Qt::WindowFullScreen);
}

void GamePlayer::showHud() {
    const bool justBegun = current_.tick < 4 * ticksPerSecond;
    Hud hud;
    if (paused_)
        hud.notice = tr("Paused");
    else if (clock_.lagging())
        hud.notice = slowedDownNotice();
    else if (justBegun)
        hud.notice = toQt(simulation_->level().settings().name);
    if (paused_ || justBegun)
        hud.hint = hintLine({keyPhrase(tr("%1 pauses"), view_.keyName(Control::Pause)),
                             keyPhrase(tr("%1 restarts"), view_.keyName(Control::Rewind)), tr("Esc quits")});
    if (current_.won)
        hud.winHint =
            nextPath().isEmpty() ? tr("That was the last level. Jump to finish.") : tr("Jump for the next level.");
    view_.setHud(hud);
}

} // namespace jw::inline qt
