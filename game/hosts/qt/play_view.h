#pragma once

#include "game/draw/fwd.h"
#include "game/hosts/qt/gamepads.h"
#include "game/play/fwd.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QImage>
#include <QPointer>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;
class QPaintDeviceWindow;
class QSettings;
class QTouchEvent;
class QWindow;

namespace jw::inline qt {

class ImageStore;
class PlaySurface;

/// The window of a game: it passes keys, pads and pointers in, and paints a picture as often as the screen can
/// show one.
class PlayView : public QObject {
    Q_OBJECT

public:
    enum class Backend : std::uint8_t { Best, Raster };

    /// Finds out whether OpenGL works, which takes a moment: make it at the first Play.
    PlayView(Playable& game, ImageStore& images, Backend backend = Backend::Best);
    ~PlayView() override;

    /// Show it, or give it to QWidget::createWindowContainer(). Either may be destroyed first. Keys go to it.
    QWindow* window() const;
    bool usesOpenGL() const { return openGl_; }
    /// The user's multisampling.
    void readSettings(const QSettings& settings);

    /// Draws nothing until the game has a frame, or for that long: a picture of the wait would only make a short wait
    /// longer.
    void awaitFrame(int milliseconds) { frameAwaited_.setRemainingTime(milliseconds); }
    /// Draws at once, if a picture has waited for the frame that the game now has.
    void noteFrame();
    /// Draws a picture now, without letting time pass.
    QImage grab();

signals:
    /// Before each picture while the window is shown, once the game has had its turn.
    void framePlayed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const DrawList& compose();
    void playFrame();
    void scheduleFrame();
    bool withholdsPicture();
    bool handleKey(QKeyEvent& event);
    void handleMouse(const QMouseEvent& event);
    void handleTouch(const QTouchEvent& event);

    Playable& game_;
    ImageStore& images_;
    bool openGl_;
    PlaySurface* surface_; ///< The same object as `window_`.
    QPointer<QPaintDeviceWindow> window_;
    QTimer pace_;
    QElapsedTimer sinceFrame_;
    QDeadlineTimer frameAwaited_;
    bool pictureOwed_ = false;
    std::optional<Gamepads> gamepads_;
};

/// What to say when PlayView::usesOpenGL() is false.
QString noOpenGlNotice();

} // namespace jw::inline qt
