#pragma once

#include "editor/canvas/fwd.h"
#include "editor/document/fwd.h"
#include "editor/playtest/play/live_plot.h"
#include "editor/playtest/play/rival.h"
#include "editor/workbench/fwd.h"
#include "game/draw/tick_clock.h"
#include "game/hosts/qt/fwd.h"
#include "game/hosts/qt/play_settings.h"

#include <QPointer>

namespace jw::inline playtest {

class CurrentRun;

/// Plays the current run in the canvas's place: live, as a replay, paused or backwards.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr std::array<double, 7> speeds{0.125, 0.25, 0.5, 1, 2, 4, 8};

    Playback(Workbench& workbench, Canvas& canvas, CurrentRun& run);
    ~Playback() override;

    /// Starts a new run, with the player's centre there if a place is given.
    void play(std::optional<Vec2> start = {});
    /// Replays a recording from its start.
    void watch(Recording recording);
    /// Starts a new run beside the ghost of that one.
    void race(Recording recording);
    /// Goes on from the playhead: as a replay if the run has a future, and otherwise live.
    void resume();
    /// Goes on live from the playhead.
    void takeOver();
    void pause();
    /// Pauses if it runs, and otherwise resumes.
    void togglePause();
    void stop();
    /// Pauses, and moves the playhead. These also work on the canvas.
    void scrub(int tick);
    /// Past the end of the run, a step forward is played with the buttons that are held.
    void step(int ticks);
    void setSpeed(double speed);
    /// Gives the game the keyboard, if it plays.
    void focusGame();
    void showPhysics(bool shown) { physics_ = shown; }

    /// Whether the play view is in the canvas's place.
    bool isPlaying() const { return !document_.isNull(); }
    bool isPaused() const { return paused_; }
    /// Whether the user's input is what moves the player.
    bool isLive() const { return isPlaying() && live_; }
    bool isRewinding() const { return rewinding_; }
    /// Whether the physics cannot keep up with that speed.
    bool isLagging() const { return clock_.lagging(); }
    double speed() const { return clock_.speed(); }
    /// The file that the goal just reached names, if any.
    QString nextLevel() const;
    Hud hud() const;
    const LivePlot& plot() const { return plot_; }
    /// The ghost that is being raced, once it is ready.
    const Trail* rival() const { return rival_.trail(); }
    /// Null before the first Play.
    PlayView* view() const { return view_.get(); }

signals:
    /// Whether it plays, is paused or live, or its speed.
    void changed();

private:
    /// Says why not, if the level is known to have errors.
    bool mayPlay();
    void enter();
    /// Enters with the run as it is, unless it plays already or may not.
    bool goOn();
    void makeView();
    void setMode(bool live, bool paused);
    void followEdit(const Edit& edit);
    void followRun();
    void watchSelection();
    void runFor(double seconds);
    bool tick();
    /// How far the picture is from the last tick but one to the last.
    double blend() const;
    void showRun();
    void takeControl(Control control, bool repeated);
    bool claimsPress(Vec2 at);
    void playOn();
    void lookAtPhysics();
    void drawOver(DrawList& list);

    Workbench& workbench_;
    Canvas& canvas_;
    CurrentRun& run_;
    std::unique_ptr<PlayView> view_;
    QPointer<QWidget> container_;
    QPointer<Document> document_; ///< Null unless it plays.
    Handles selectionBefore_;
    quint64 revisionBefore_ = 0;
    Edit unshown_; ///< The view gets an edit only together with frames of the edited level.
    TickClock clock_;
    bool live_ = false;
    bool paused_ = false;
    bool rewinding_ = false;
    bool physics_ = false;
    Buttons lastButtons_;
    LivePlot plot_;
    DebugView debug_; ///< Kept for the pictures that are drawn while a tick is played in the background.
    Rival rival_;
};

} // namespace jw::inline playtest
