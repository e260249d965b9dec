#pragma once

#include "editor/canvas/fwd.h"
#include "editor/document/fwd.h"
#include "editor/playtest/play/live_plot.h"
#include "editor/playtest/play/rival.h"
#include "editor/workbench/fwd.h"
#include "game/hosts/qt/fwd.h"
#include "game/hosts/qt/game_words.h"
#include "game/play/game_loop.h"

#include <QPointer>

namespace jw::inline playtest {

class CurrentRun;

/// Puts the game loop in the canvas's place, on the current run.
class Playback : public QObject, private GameLoop::Owner {
    Q_OBJECT

public:
    static constexpr std::array<double, 7> speeds{0.125, 0.25, 0.5, 1, 2, 4, 8};

    Playback(Workbench& workbench, Canvas& canvas, CurrentRun& run);
    ~Playback() override;

    /// Starts a new run, from the start and with the abilities of a recording without inputs. An empty `origin` is the
    /// current level; see CurrentRun::origin().
    void play(Recording beginning = {}, const std::string& origin = {});
    /// Replays a recording from its start; see CurrentRun::entry().
    void watch(Recording recording, const std::string& origin = {}, std::optional<Entry> entry = {});
    /// Starts a new run beside the ghost of that one.
    void race(Recording recording, const std::string& origin = {});
    /// Goes on from the playhead: as a replay if the run has a future, and otherwise live.
    void resume();
    /// Goes on live from the playhead.
    void takeOver();
    void pause();
    /// Pauses if it runs, in the tab of the player's level, and otherwise resumes.
    void togglePause();
    void stop();
    /// Opens the tab of a level that the run visits, without ending play. False if it cannot be opened.
    bool showRoom(const std::string& path);
    /// These two also work on the canvas.
    void scrub(int tick) { loop_.scrub(tick); }
    void step(int ticks);
    void setSpeed(double speed);
    /// Gives the game the keyboard, if it plays.
    void focusGame();

    /// Whether the play view is in the canvas's place.
    bool isPlaying() const { return !document_.isNull(); }
    bool isPaused() const { return loop_.isPaused(); }
    bool isLive() const { return loop_.isLive(); }
    double speed() const { return loop_.speed(); }
    GameLoop& loop() { return loop_; }
    const GameLoop& loop() const { return loop_; }
    /// The file that the goal just reached names, if any.
    QString nextLevel() const;
    Hud hud() const override;
    const LivePlot& plot() const { return plot_; }
    /// The ghost that is being raced, once it is ready.
    const Trail* rival() const { return rival_.trail(); }
    /// Null before the first Play.
    PlayView* view() const { return view_.get(); }

signals:
    /// Whether it plays, is paused or live, or its speed.
    void changed();

private:
    bool dragsFrom(Vec2 world) override;
    void playOn() override;
    void takeKey(const KeyCode& key) override;
    bool holdsTime() const override { return rival_.isLate(); }
    void modeChanged() override { emit changed(); }
    void pausedByPlayer() override;
    void visitChanged() override;
    void failed(const Problem& problem) override;
    void drawOver(DrawList& list, PictureSource& pictures) override;

    /// Says why not, if the level is known to have errors.
    bool mayPlay(const std::string& origin = {});
    void enter();
    /// Enters with the run as it is, unless it plays already or may not.
    bool goOn();
    void makeView();
    void followEdit(const Edit& edit);
    void followDocument();
    void followRun();
    void watchSelection();

    Workbench& workbench_;
    Canvas& canvas_;
    CurrentRun& run_;
    GameWords words_;
    GameLoop loop_;
    std::unique_ptr<PlayView> view_;
    QPointer<QWidget> container_;
    QPointer<Document> document_; ///< Null unless it plays.
    Handles selectionBefore_;
    quint64 revisionBefore_ = 0;
    std::string home_; ///< The path by which the loop knows the document.
    bool changingRoom_ = false;
    LivePlot plot_;
    Rival rival_;
};

} // namespace jw::inline playtest
