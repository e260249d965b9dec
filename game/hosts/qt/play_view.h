#pragma once

#include "game/draw/draw_list.h"
#include "game/draw/fwd.h"
#include "game/hosts/qt/hud.h"
#include "game/hosts/qt/play_settings.h"
#include "game/level/fwd.h"
#include "game/sim/fwd.h"

#include <QImage>
#include <QObject>

#include <functional>
#include <memory>

class QKeyEvent;
class QMouseEvent;
class QWindow;

namespace jw::inline qt {

class ImageStore;

/// Shows a game and gathers its input. It runs nothing: its owner answers frameDue() by ticking a simulation and
/// passing the frames in. It can be used for one play after another.
class PlayView : public QObject {
    Q_OBJECT

public:
    enum class Backend : std::uint8_t { Best, Raster };

    /// Finds out whether OpenGL works, which takes a moment: make it at the first Play.
    PlayView(ImageStore& images, QSettings& settings, Backend backend = Backend::Best, QObject* parent = nullptr);
    ~PlayView() override;

    /// Show it, or give it to QWidget::createWindowContainer(). Either may be destroyed first. Keys go to it.
    QWindow* window() const;
    bool usesOpenGL() const;

    /// Starts a play: reads the keys from the settings, forgets frames and held buttons, and snaps the camera.
    /// `scene` is that of the level.
    void setLevel(const Level& level, Scene scene, const QString& folder);
    /// Draws nothing until showFrames(), or for that long: a picture of the wait would only make a short wait longer.
    void awaitFrames(int milliseconds);
    /// The level has changed during a play. `level` already has the edit.
    void applyEdit(const Level& level, const Edit& edit);
    /// Draws from `previous` (at a blend of 0) to `current` (1), until told otherwise.
    void showFrames(const Frame& previous, const Frame& current, double blend);
    /// The camera goes straight to the player in the next picture, as after a scrub.
    void snapCamera();
    void setHud(const Hud& hud);
    /// Called for each picture, to add things in the world over the level and under the HUD.
    void setOverlay(std::function<void(DrawList&)> draw);

    /// For one tick: what keys, gamepads, the pointer and touches hold, and whatever was tapped since the last call.
    Buttons takeButtons();
    /// Asked at each mouse press, with its place in the world. Yes makes it a drag; otherwise it steers the player.
    void setDragFilter(std::function<bool(Vec2 world)> claims);
    /// Where in the world the mouse is, while it drags.
    std::optional<Vec2> drag() const;

    /// The control's first key, as it was when the play began; empty if it has none.
    const QString& keyName(Control control) const;
    /// Of the last picture.
    const Viewport& viewport() const;
    /// Draws a picture now, without a frameDue().
    QImage grab();

signals:
    /// Before each picture while the window is shown, with the real time since the last.
    void frameDue(double seconds);
    /// For the controls that hold no button.
    void controlPressed(jw::Control control, bool repeated);
    /// Also comes for each that is held when the focus goes.
    void controlReleased(jw::Control control);
    /// A key that is neither a control's nor one of the window's shortcuts. It does not repeat.
    void otherKeyPressed(int key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const DrawList& compose();
    void scheduleFrame();
    bool withholdsPicture();
    void releaseEverything();
    void announceRelease(int key);
    bool handleKey(QKeyEvent& event);
    void handleMouse(const QMouseEvent& event);

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace jw::inline qt
