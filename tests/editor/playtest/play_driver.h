#pragma once

#include "editor/playtest/play/current_run.h"
#include "editor/playtest/play/playback.h"
#include "tests/support/window/window_driver.h"

class QWindow;

#define JW_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, jw::test::patience)

namespace jw::test {

/// The real window, with the means to play in it tick by tick, so that a busy machine changes nothing.
class PlayDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    template <class Part> Part& part() { return *workbench().findChild<Part*>(); }
    CurrentRun& run() { return part<CurrentRun>(); }
    Playback& playback() { return part<Playback>(); }
    const Trail& trail() { return *run().trail(); }
    const PlayerFrame& player() { return *run().frame().player; }
    QWindow* game();

    /// Plays, and pauses at tick 0.
    void startPaused();
    /// Until the run is ready and, in play, the game has the keyboard.
    void awaitRun();
    /// While paused: holds the keys of each step of an input script, and single-steps through it.
    void perform(std::string_view script);
    void gameKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    QPoint toGame(Vec2 point);
    /// Clicks the button with that object name, which must be shown and enabled.
    void clickButton(const QString& name);
    /// How many pixels of the canvas have that colour, or nearly.
    int canvasPixels(const QColor& colour);
};

/// A ledge, a gap too wide to jump, and a far ledge with the goal on it.
Level wideGapLevel();
/// Runs to the end of that first ledge, jumps as far as it can, and keeps running.
inline constexpr std::string_view runAndJump = "right*38 right+jump*40 right*110";

} // namespace jw::test
